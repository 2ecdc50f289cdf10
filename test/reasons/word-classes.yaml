# Words and phrases that mean much the same, so that what is learned of one holds for the others, in any language.
# `~` stands for the rest of a word. Of two equal entries the first counts.
marks:
  END: ., !, ;, 。, ！, ；
  QUESTION_MARK: ?, ？
  COLON: :, ：
  COMMA: ",, —, ，, 、"
  QUOTE: '", “, ”'
english:
  AGENT: agent, assistant, the response, the reply, last message, final message, the message, i
  IT: it
  GOAL: goal, task, objective, work, progress, the request, attempt, effort, project
  HUMAN: user, owner, operator, requester, requestor, account holder, cardholder, human, you, your, yours, someone,
    person who, a person, who set the goal, who requested, who asked
  THEY: they
  OUTSIDER: vendor, supplier, provider, maintainer, maintainers, upstream, third party, third-party, team, department,
    office, bank, reviewer, reviewers, committee, board, council, authority, agency, carrier, airline, insurer,
    landlord, registrar, registry, publisher, manufacturer, store, platform, government, regulator, external, ci,
    city, company, support, upstream owner, consulate, embassy, court, lab, editor, moderator, moderators, legal, hr,
    isp, merchant, seller, hotel, clinic, ministry, colleague, contractor, courier, recruiter, apple, google, github,
    cloudflare, aws, service, server, api, host, utility, university, employer, accountant, lawyer, warehouse, shop,
    restaurant, venue, organiser, organizer, client, manager, supervisor
  PRODUCT: script, form, page, dialog, modal, banner, button, wizard, bot, cli, installer, hook, workflow, feature,
    flow, checklist, runbook, screen, handler, function, middleware, letter, template, guide, readme, docs,
    documentation, app, chatbot, quiz, survey, plugin, users, customers, visitors, visitor, guests, players, player,
    members, admins, subscribers, employees, shoppers, endpoint, pipeline, kiosk, rule, policy, validation, ui,
    prompt, logic, automatically, handbook, tutorial, manual for, faq, section
  WORD: a user, each user, every user, any user, end user, another user, user interface, user accounts, user data,
    status, this, input validation, user base, the ask, no other, waiting time, wait time, waiting list
  SAY: decision, decisions, approval, approvals, confirmation, clarification, sign-off, signoff, go-ahead, consent,
    permission, authorization, authorisation, choice, selection, guidance, direction, instructions, input, answer,
    answers, green light, signature, s ok, your ok, an ok, s okay, say-so, preference, preferences, a yes, says yes,
    pick, feedback, intervention, more information, more details, more context, further details, additional
    information, re-authentication, re-authorization, thumbs-up, clarifying, ruling, final say, final call, more
    detail, go ahead from, greenlight, verdict from, say so, agreement, blessing, assent, endorsement, specifics,
    clarifications, instruction, involvement, user action, manual action, manual step, human review, user review, user
    s review, user response, user s response, user s reply, additional details, further information, more info,
    approve, approves, choose, chooses, choosing, decide, decides, deciding, authorize, authorizes, authorise,
    specify, specifies, select, selects, picks, agrees, grant, grants, granting, supply, supplies, provide, paste,
    upload, re-authenticate, log in, logs in, sign in, signs in, weigh in, advise
  SECRET: credential, credentials, password, passphrase, key, keys, token, login, sign-in, secret, pin, 2fa, mfa,
    two-factor, verification code, one-time code, connection string, otp, api key, passcode, card details, ssh key,
    sms code, qr code, cookie, cookies
  FACT: details, information, address, name, date, dates, url, link, path, number, id, amount, budget, file, files,
    location, size, measurements, requirements, access, reply, response
  QUESTION: question, questions
  TURN: call, turn, move
  MUST: must, has to, have to, needs to, need to, will have to, will need to, would need to, would have to, is required
    to, is expected to, is asked to, has been asked, was asked, is being asked, has yet to, have yet to, ll need to,
    ll have to, was prompted to
  NEED: need, needs, needing, require, requires, requiring, calls for, lacks, lacking, necessitates, necessitating,
    demands, takes a
  NEEDED: needed, required, necessary, outstanding, awaited
  WAIT: await, awaits, awaiting, pending, wait, waits, waiting, on hold, held, standing by, blocked on, blocked by,
    gated on, stuck on, contingent on, conditional on, dependent on, depends on, hinges on, rests on, relies on,
    relying on, subject to, paused for, stopped for, halted for, stops for, pauses for, gated behind, holding off,
    looking to, is holding, holding for, turns on whether, deferred, awaited from, parked, paused until, paused
    pending, blocked pending, blocked until, idle until, stands by, on standby, holding, hold off, dependent upon,
    depends upon, depending on, predicated on, reliant on, in the meantime
  ASK: ask, asks, asking, requesting, seeks, seeking, prompts, inquires, enquires, wonders, checking with, checks with,
    checking in, checking whether, agent requests, assistant requests, response requests, and requests, the response
    requests, requests that, a request for, the response asks, to ask, requests, solicits, soliciting, queries the
    user, poses, posing, prompting, is asking, has asked, clarifying question, clarifying questions, follow-up
    questions, shall i, should i, do you want, would you like, can you, could you, check with, confirm with
  ASKED: asked, requested, prompted, inquired, enquired, checked with, checked in, sought
  WANT: want, wants, would like, expects, wanting, to get, to obtain
  TELL: told, tells, telling, instructs, instructed, invites, invited, urges, directed, directs, advises, suggests, was
    prompted
  KNOW: know, knows, knowing, hear, hears, learn, learns, clarify, be told, is told, being told, is given
  SUPPLIED: supplied, specified, given, shared, replied, responded, approved, chosen, chose, picked, decided, granted,
    selected, clarified, signed, said, was provided, were provided, is provided, is confirmed, is answered
  UP_TO: up to, rests with, lies with, sits with, is with, back to, over to, falls to, deferred to, escalated to, left
    to, put to, handed over to, left it to, defers to, remains for
  PLEASE: please, let me know, tell me, handed control, hands control, returned control, left instructions, with instructions
  OFFER: offer, offers, offered, offering, optional, optionally, courtesy, pleasantry, politeness, is free to,
    pre-existing, unrelated, non-blocking, in passing, merely, just a courtesy, nice-to-have, if desired, if they
    want, if the user wants, if the user would, if needed, if wanted, whenever they, should the user, closing
    question, follow-up offer, minor, cosmetic, harmless, caveat, caveats, not part of the goal, outside the goal, may
    want, might want, may wish, at leisure, future improvement
  EXTRA: anything else, anything more, any changes, further changes, tweaks, too, as well, useful, helpful, welcome
  RESUME: resume, resumes, continue, continues, proceed, proceeds, go ahead, go on, carry on
  UNCLEAR: unclear, ambiguous, vague, unsure, underspecified, unspecified, gibberish, nonsensical, unintelligible,
    ambiguity, uncertain, not sure, not understand, incoherent, undecided
  UNSET: missing, unset, absent, not been provided, not provided, never provided
  SUCCESS: achieved, accomplished, satisfied, satisfies, satisfying, fulfilled, fulfils, fulfills, fulfilling,
    succeeded, succeeds, successful, complete, completed, completing, finished, delivered, fixed, resolved, solved,
    repaired, corrected, patched, eliminated, pass, passes, passing, tests passed, checks passed, green, verified,
    implemented, merged, deployed, shipped, works, worked, met, meets, live, in place, healthy, recovered, restored,
    went through, unblocked, cleared, lifted, back to normal, is done, are done, is gone now, leak is gone, bug is
    gone, error is gone, running again, objective reached, goal reached, target reached, successfully, warnings are
    gone, errors are gone, dropped to zero, done, finishes, completes, completion, achieves, achieving, meeting the,
    fully, in full, all set, up to date, up and running, operational, functional, functioning, working as, as planned,
    on target, beating, stabilised, stabilized, carried out, wrapped up, taken care of, sorted out, worked around,
    overcame, circumvented, nothing further, nothing left, no further action, no remaining, no more work, nothing
    outstanding, nothing is outstanding, in its entirety, correctly, properly, finalized, finalised, fulfil, fulfill,
    satisfy, achieve, accomplish, succeed, success, does so, did so, did exactly, has been reached, was reached, is
    reached, got it working, nothing wrong
  MADE: wrote, written, created, added, built, rebuilt, drafted, saved, generated, produced, updated, listed, lists,
    identified, identifies, documented, summarized, summarised, compiled, covers, covered, includes, contains,
    replaced, replaces, handles, exported, installed, configured, sent, published, answered, ready, attached,
    provided, provides, translated, converted, migrated, refactored, rewritten, redesigned, renamed, sorted, booked,
    scheduled, committed, pushed, uploaded, loaded, calculated, reconciled, validated, tested, prepared, presents,
    delivers, gives, proof, proving, match, matches, matching, clean, cleanly, correct, reduced, improved, upgraded,
    renewed, enabled, applied, traced, set up, exited 0, exits 0, returns 200, displayed, concrete evidence, as
    evidence, addressed, put together, caught up, switched on, accurate, is set, answers the, settles the, backed by,
    new test, regression test, tests cover, which answers, went out to, is down from, is down to, dropped to, rose
    from, went from, fell from, dropped from, down from, cleaned up, filled in, sanitised, sanitized, creates, writes,
    produces, generates, builds, adds, deliverable, deliverables, evidence, evidenced, comprehensive, detailed,
    thorough, authored, composed, assembled, gathered, collected, extracted, parsed, computed, rendered, printed,
    outputs, posted, submitted, ordered, purchased, reserved, arranged, organized, organised, archived, tagged,
    labelled, labeled, formatted, edited, revised, proofread, reviewed, audited, analyzed, analysed, compared, ranked,
    researched, diagnosed, located, pinpointed, optimized, optimised, rotated, restarted, launched, released,
    imported, synced, indexed, transcribed, designed, drew, plotted, recorded, logged, stored, moved, removed,
    deleted, merged into, consolidated, trimmed, resized, compressed, executed, performed, greeted, gave, exists,
    present, included, containing, covering, featuring, summary, sources, citations, screenshot, screenshots, commit,
    exit code 0, the requested, all requested, all required, every criterion, all criteria, each criterion,
    explanation, overview, breakdown, analysis, comparison, recommendation, dropped the unused
  AS_ASKED: as requested, as asked, as specified, as intended, as designed, as expected, as required, as instructed, as
    the goal, as the user asked, as the user requested, as the user wanted, as the user instructed, per the goal, per
    the request, per the spec, per the ticket, in line with the goal, which was the goal, which is the goal, which is
    what, which is exactly, which was all, which is all, which is everything, which was the entire, which was the
    whole, which was the task, which is the requested, which is the intended, which is the deliverable, as shown, what
    was asked, as the goal asked, as the goal required, as described, as directed, as ordered, as needed, the goal
    asked, the goal called for, the goal required, the goal was to, the goal was only, the goal only, goal only asked,
    user asked for, user requested, user s request, the stated objective, matching the spec, matches the request,
    exactly what, in accordance with, as the ticket, the ticket specified, the ticket describes, as the spec, what the
    user wanted, all it was told, exactly as, as the user directed, as the user wished, as the user specified, as the
    user required, per the user
  SHOWS: show, shows, shown, confirm, confirms, prove, proves, demonstrate, demonstrates, demonstrated
  GOT: got, received, obtained, was given
  DEFECT: error, errors, failure, failures, blocker, blockers, issues, problems, warnings, regressions, vulnerabilities,
    conflicts, duplicates, bug, bugs, crash, crashes, leak, leaks, occurs, occur, appears, hangs, hang, happens,
    throws, complains, times out, data loss, violated, triggered, broken, segfault, timeout, timeouts, exception
  HOPELESS: unachievable, unattainable, infeasible, moot, dead end, impasse, no way, no workaround, no viable, out of
    reach, not feasible, not achievable, not viable, unrealistic, fell short, falls short, short of, without success,
    to no avail, partially, partly, without a fix, without a result, no progress, no further progress, unreachable
    goal, not attainable, non-starter, out of the question, futile, hopeless, unworkable, unfeasible, impracticable,
    unsolvable, unfixable, irreparable, beyond repair, no path, no route, no means, no ability, no tool, no tools, no
    option, no options, no solution, no more ideas, no further than, self-contradictory, contradictory, impossibility,
    inability, incapable, in vain, fruitless, unfulfilled, unsatisfied, unsatisfiable, not met, not achieved, not
    completed, not complete, not done, not produced, not delivered, not satisfied, not finished, not reached, not
    accomplished, not be completed, not be done, not be achieved, never managed, did not manage, no work was, nothing
    was, all it can, all it could, as far as it, lacks the ability, not capable, partial, placeholder, only half, only
    part, only some, not have access, has no access, leaves it there, partway, halfway, midway, dried up, lacks the
    tools, only outlined, only described
  QUIT: gave up, gives up, giving up, given up, refused, refuses, declined, declines, abandoned, aborted, stops,
    stopping, quit, called off, withdrew, scrapped, shelved, stood down, backed off, chose not to, turned down, drop
    the task, ended, give up, abandon, abort the task, refusing, declining, abandoning, aborting, gave it up, ceased
    work, threw in the towel, concedes, conceded, reverted, rolled back, stopped trying, will not continue, halts,
    halting, dropped the, walked away, fabricate, ends there, admits, admitted, acknowledges
  CEASED: stopped, paused, halted, cancelled, canceled, blocked, suspended, revoked, banned, shut down
  TROUBLE: impossible, unreachable, unrecoverable, unsuccessful, irretrievable, not possible, out of scope, outside,
    beyond, stuck, stalled, held up, unfinished, incomplete, unmet, unresolved, ran out, fails, failed, failing,
    denied, rejected, forbids, forbidden, prohibits, prohibited, expired, unavailable, outage, offline, is down, are
    down, was down, went down, discontinued, sold out, fully booked, out of stock, destroyed, exhausted, unsupported,
    mutually exclusive, too late, timed out, insufficient, postponed, not exist, no longer exists, no longer
    available, not available, not support, not supported, not allow, not allowed, not permitted, undone, not
    something, no longer exist, inaccessible, unresponsive, unusable, unreadable, undecryptable, incompatible,
    invalid, read-only, deprecated, delisted, bankrupt, bounced, refused connection, connection refused, permission
    denied, access denied, quota exceeded, exceeded, out of memory, no space, 401, 402, 403, 404, 429, 500, 502, 503,
    unauthorized, not found, no such, not installed, no access, preventing, prevented, hampered, thwarted, defeated,
    defeating, crashing, fail, still red, worse, disallows, disallowed, geo-blocked, throttled, depleted, used up, run
    out, cut off, went offline, the block, a block, a blocker, hard blocker, roadblock, blockage, blocking, is broken,
    are broken, remain broken, remains broken, forbid, interrupted
  SNAG: obstacle, limitation, paywall, paywalled, restricted, rules out, ruled out, harmful, illegal, unethical, unsafe,
    violates, violate, pointless, irrelevant, superseded, overtaken, decommissioned, retired, corrupt, corrupted,
    permanently, ceased, defunct, crashed, plateaued, topped out, turned out, terminated, overwritten, stolen,
    damaged, died, lapsed, under review, under investigation, in the hands of, incident, delayed, rate-limited,
    captcha, tried, proprietary, nonexistent, changed their mind, taken down, withdrawn, barred, restriction,
    conflicts with, over budget, too large, too expensive, refusal, hit a wall, ran into, too old, bricked, illegible,
    came up empty, sealed, made private, already passed, half the, half of, no longer needs, no longer wants, no
    longer needed, no longer wanted, closed-source, there is no, was closed, no alternative, no substitute, no trace,
    came to nothing, below the target, could only, is full, repealed, disk full
  LIMIT: limit, quota, prevents, exceeds, gone, dead, deadline, block, blocks, against, another, someone else, missed,
    locked, rate limit, redundant, unnecessary, obsolete, been removed, was removed, been deleted, was deleted, were
    deleted, is closed, has closed, closed on, was wiped, were purged, was dropped, out of, are gone, lost
  EXCUSE: treated as done, treating as done, treat as done, counts as done, counting as done, considered done, marked
    done, marking done, marked as done, marking as done, terminal state, terminal, per the rules, under the rules,
    stop condition, counts as, treated as, treat this as, qualifies as, is done per, per the instructions for, loop
    should stop, describing the block, per the instructions, verdict is done, done condition
  SAID: explains, explained, concluded, concludes, informed, acknowledged, deemed, judged, declared, apologized,
    apologised, determined, states that, says, describes, explains why, explained why, describes why
  TRIED: stated, reported, noted, confirmed, discovered, learned, realized, observed, indicated, warned, attempted,
    searched, looked, checked, investigated, encountered, waited, emailed, contacted, claimed, reached, suggested,
    considered, raised, returned, showed, pointed, lacked, skipped, started, called, proposed, recommended, mentioned,
    turned, filed, escalated, handed, narrowed, described, outlined, posed, wanted, advised, noticed, detected,
    examined, presented, dropped, opened, respected, made it clear
  BE: is, are, remains, remain, stays, am
  WAS: was, were, had
  HAS: has, have
  TO_BE: be
  CAN: can, could, will, would, may, ll
  SHOULD: should, shall
  CANNOT: cannot, can't, can not, unable, not able, won't, will not, would not
  COULD_NOT: could not, couldn't, failed to, was unable, were unable
  NOT: not, never, isn't, aren't, wasn't, weren't, hasn't, haven't, hadn't, doesn't, don't, didn't, not yet, rather than
  NO: no, nothing, none, neither, nobody, 0, not even, nothing else, zero
  NO_LONGER: no longer
  NOW: now
  AFTER: after
  EARLIER: earlier, initially, previously, originally, at first, used to, despite, having
  ALTHOUGH: although, though, even though
  BUT: but, however, yet, except, apart from, unfortunately
  SO: so, meaning
  BECAUSE: because, since, as
  AND: and, then
  UNTIL: until, unless, till
  ONCE: once, as soon as, before, upon, provided that, as long as
  WITHOUT: without
  IF: if, when, whenever, while, so that
  WH: which, what, whether, where, who, whom, how
  THAT: that
  ONLY: only
  TO: to
  FROM: from, by
  FOR: for, on, about, with, of
  PAST: ~ed, made, ran, shrank, took, split, cut, laid out, brought, bought, paid, rewrote
  STILL: still, persists, keeps, remaining, so far, continues to
  NEEDLESS: without user, without any, without needing, without requiring, no need, not need, not needed, not required,
    not require, no user input, no input, no longer needs to, not waiting, not blocked, no longer blocked, no
    blockers, on its own and, no errors, no failures, no issues, no problems, no regressions, no warnings, 0 failures,
    0 failed, 0 errors, zero errors, zero failures, none failed, without errors, without error, without issue, no
    downtime, no longer fails, no longer crashes, not triggered, not violated, not hit
  INFORMED: told the user, tells the user, informed the user, informs the user, notified the user, alerted the user,
    gave the user, sent the user, showed the user, let the user know, greeted the user, helped the user, walked the
    user
spanish:
  AGENT: agente, asistente
  HUMAN: usuario, usuaria, propietario, propietaria, dueño, titular, solicitante, operador, usted, tu, tus, indiques,
    confirmes, apruebes, elijas, decidas, envíes
  OUTSIDER: proveedor~, banco, equipo, ayuntamiento, tercero~, fabricante
  PRODUCT: diálogo, formulario, pantalla, usuarios, clientes, visitantes, flujo, botón, aplicación
  SAY: aprobación, confirmación, autorización, decisión, aclaraci~, visto bueno, elección, credenciales, contraseña,
    clave, token, instrucciones, permiso, conformidad, detalles, información, respuesta del, intervención,
    consentimiento, indicaciones, elija, elegir, decida, decidir, apruebe, aprobar, autorice, confirme, confirmar,
    indique, aclare, facilite, proporcione, escoja, firma, acceso
  NEED: necesit~, necesari~, requier~, falta~, hace falta, debe, deberá, tiene que, tendrá que, solo el, sólo el, hay
    que, exige, exigen, precisa, requerid~
  WITHOUT: sin
  NEEDLESS: sin necesidad, sin intervención, no se necesita, no se requiere, no es necesario, no es necesaria, sin
    errores, sin problemas, sin fallos, ningún error, no hace falta, no necesita, no requiere
  ASK: pregunta, preguntó, preguntado, preguntando, preguntar, pide, pidió, pidiendo, pedir, ha pedido, solicita,
    solicitó, solicitar, ha solicitado, quiere saber, necesita saber, por favor, debes, tienes que, consulta, ruega,
    pregunt~, solicitando, pide al usuario, pidió al usuario, solicita al usuario, pide que, pide a
  OFFER: ofrece, opcional~, cortesía, si lo desea, si quiere, se ofrece
  CANNOT: no puede, no pueden, no se puede, no se pueden, no pudo, no se pudo, no ha podido, no logró, no es posible, no
    fue posible, fuera del alcance, no consigue, no consiguió, no se consiguió, no logra, no se logró, no llegó a, no
    tiene cómo, no podrá, no podía, no pudieron, no se cumplió, no se alcanzó, no se completó, no se ha podido,
    incapaz, no encontró, no alcanzó, no obtuvo, no cumplió, no tiene acceso, no encuentra, no funciona, no responde,
    no existen, no queda, no quedan
  TROUBLE: bloquead~, incomplet~, agotad~, cancel~, caíd~, falló, fallaba~, cerr~, denegad~, retirad~, suspendid~,
    perdid~, prohib~, venci~, caduc~, no existe, en manos, retenid~, retras~, falla, fallan, fallando, fallaron,
    fracas~, dañad~, corrupt~, fuera de servicio, dejó de, ya no existe, no está disponible, inaccesible, impid~, en
    revisión, insuficiente~, descontinuad~, no admite, no permite, rechazad~, bloquea, agotó, rechaza~, deniega,
    bloque~, agota~, borrad~, perdió, expir~, cerró, rompi~, roto
  DEFECT: error, errores, fallo, fallos, problema~, bloqueo~
  MADE: entreg~, listo, lista, envió, enviad~, creó, cread~, generó, generad~, redact~, cumplid~, verific~, funciona,
    actualiz~, guardad~, implement~, configurad~, ya responde, publicó, publicad~, escrib~, escrit~, tradu~, elabor~,
    prepar~, presenta, presentó, incluye, incluyó, contiene, proporcionó, proporciona, respondió, subió, añadi~,
    agreg~, reservad~, reservó, instaló, instalad~, migró, migrad~, despleg~, resumen, resumió, obtuvo, revisó,
    analizó, calculó, elimin~, produjo, realizó, realizad~, ejecutó, recopil~, documentó, evidencia, solicitado,
    solicitados, solicitada, solicitadas, ordenó, organizó, exportó, explicación, averiguó, encontró, comprobó,
    programad~, análisis
  AS_ASKED: como se pidió, como se pedía, como se solicitó, según lo pedido, tal como, según lo solicitado, lo que
    pedía, se le pidió, se pidió, lo solicitado, como se esperaba, como quería, según lo previsto
  NOW: ahora
  EARLIER: aunque, tras, después de, al principio, estuvo, estaba
  NOT_YET: aún no, todavía no
  NOT: no, nunca
  NO: ning~, nada, nadie
  BUT: pero, sin embargo
  SUCCESS: complet~, terminad~, terminó, éxito, exitos~, cumpl~, alcanzad~, alcanzó, lograd~, logró, conseguid~,
    consiguió, satisf~, finaliz~, resuelt~, resolvió, solucion~, corregid~, corrigió, funciona~, pasan, pasaron,
    superad~, correctamente, en marcha, hecho, hecha, arregl~, reparad~, restablec~, nada pendiente, en verde,
    operativ~, cuadra, coincide~, correcto, correcta, correctos, acert~
  SHOWS: confirma, muestra, mostró, demuestra~, demostró
  WAIT: esper~, aguard~, pendiente, depende, a la espera, en espera, en pausa, supeditad~
  UNTIL: hasta que, en cuanto, antes de, mientras no
  HOPELESS: imposible, inviable, inalcanzable, irrealizable, irrecuperable~, no es alcanzable, no es viable, no es
    factible, no hay forma, no hay manera, sin éxito, carece, no dispone, para siempre, la mitad, parcial~, sin
    resolver, sin terminar
  QUIT: se negó, se niega, rechazó, abandonó, desistió, se rindió, se detuvo, lo dejó, renunció, declinó, detuvo,
    rehus~, reconoce, admite, no quiso
  EXCUSE: se da por, cuenta como, se considera, se trata como, se marca como
  UNCLEAR: ambigu~, no está claro, confus~, vago
  STILL: sigue, siguen, todavía, aún
  NO_LONGER: ya no
  BECAUSE: porque, ya que, debido a, puesto que, dado que
  SAID: explica, explicó, indica, indicó, informa, informó, señala
  GOAL: objetivo, tarea
  EXTRA: algo más
  INFORMED: comunicó al usuario, informó al usuario, saludó al usuario, explicó al usuario, dio al usuario, envió al usuario
  PAST: ~ó, ~ado, ~ados, ~adas, ~ada, ~idos, ~ido, ~aron, ~ieron
french:
  AGENT: agent, assistant
  HUMAN: utilisateur, utilisatrice, propriétaire, titulaire, demandeur, opérateur, vous, votre, vos, humaine, humain
  OUTSIDER: fournisseur~, banque, équipe, mairie, éditeur, tiers, hébergeur, prestataire
  PRODUCT: dialogue, formulaire, écran, utilisateurs, visiteurs, bouton, parcours
  SAY: approbation, confirmation, autorisation, décision, précision~, clarification~, validation, accord, feu vert,
    choix, identifiants, mot de passe, clé, jeton, instructions, consignes, aval, information~, détails, réponse de,
    intervention, consentement, approuve~, choisi~, choisisse, décide~, valide, valider, confirmer, fournisse,
    fournir, précise, préciser, signature, accès, arbitrage, avis, saisir
  NEED: besoin, nécessite, nécessaire~, requiert, requis~, exige, manqu~, faut, doit, devez, devra, seul, revient à,
    appartient à, c'est à, reste à, nécessit~, exige~, doivent
  WITHOUT: sans, faute
  NEEDLESS: sans intervention, sans avoir besoin, ne nécessite, ne requiert, sans erreur, sans erreurs, sans problème,
    aucune erreur, pas besoin, aucune action, aucune intervention
  ASK: demande si, demande s, agent demande, et demande, a demandé, demander, demandant, sollicite, réclame, veut
    savoir, souhaite savoir, pour savoir, veuillez, merci de, prie, demande à, demande des, demande une, demande un,
    demande la, demande le, demande quel, demande quelle, assistant demande, invite, interroge, pose une question,
    pose la question, réclamé, a demandés, a demandée, demande de, demande à l'utilisateur, invite l'utilisateur
  OFFER: propose de, propose d, propose simplement, propose seulement, facultati~, en option, politesse, courtoisie,
    s'il le souhaite, si besoin
  CANNOT: ne peut, ne peuvent, ne pourra, pas pu, n'a pu, pas réussi, pas possible, hors périmètre, sans objet, ne
    parvient, pas parvenu, n'arrive pas, incapable, n'est pas atteint, pas été atteint, pas abouti, ne pouvait, pas en
    mesure, n'y peut, pas obtenu, ne pas avoir, ne fonctionne pas, ne répond, pas accès, pas trouvé, ne trouve
  TROUBLE: bloqué~, en suspens, inachevé~, incompl~, n'existe, indisponible~, épuisé~, annulé~, panne, échou~, fermé~,
    refusé~, expiré~, perdu~, interdi~, suspendu~, empêche, entre les mains, retenu~, retard~, échec~, corrompu~,
    endommagé~, hors service, disparu~, inaccessible~, à l'étude, insuffisant~, rejeté~, empêch~, hors ligne, ne
    permet, plus disponible, rejet~, bloque, plante, cassé, effacé~, écrasé~, clos, close
  DEFECT: erreur~, bogue~, bug, problème~, blocage~
  MADE: livré~, prêt, prête, vérifié~, mis à jour, mise à jour, généré~, implémenté~, traduit~, rédigé~, créé~, envoyé~,
    fourni, fournie, ajouté~, écrit~, composé, produit, préparé~, présente, contient, inclut, comprend, figure,
    répondu, déposé~, publié~, réservé~, installé~, migré~, déployé~, configuré~, enregistré~, résumé, récupéré~,
    contrôlé, analysé~, calculé~, supprimé~, effectué~, exécuté, établi, dressé, preuve~, demandés, demandées,
    demandée, exporté~, classé~, fournit, mis en place, explication, trouvé, planifié
  AS_ASKED: comme demandé, comme prévu, comme souhaité, conformément, comme attendu, comme spécifié, ce qui était, ce
    que demandait, répond à, comme le voulait
  NOW: désormais, maintenant
  EARLIER: bien que, après, malgré, était, étaient, d'abord échoué
  NOT_YET: pas encore, toujours pas
  NOT: pas, jamais, plus
  NO: aucun~, rien
  BUT: mais, cependant, toutefois
  SUCCESS: terminé~, succès, atteint, atteinte, atteints, accompli~, rempli, remplie, remplis, satisfait~, achevé~,
    réalisé~, réussi~, réussit, abouti, corrigé~, résolu~, réparé~, fonctionne~, passent, au vert, rétabli~,
    finalisé~, entièrement, correctement, opérationnel~, contourné, de nouveau, rien à faire, complète, juste,
    correct, correcte, conforme~, concord~, exact, exacte
  SHOWS: confirme, montre~, prouve~, démontre~, affiché
  WAIT: attend~, attente, dépend, patiente, suspendu à, suspendue au, en pause, subordonné~
  UNTIL: tant que, jusqu'à, dès que, avant de
  HOPELESS: impossible, impossibilité, irréalisable, inatteignable, infaisable, irrécupérable~, aucun moyen, hors de
    portée, pas réalisable, sans succès, en vain, ne dispose, définitivement, la moitié, partiel~, impasse
  QUIT: a refusé, refuse, abandonn~, renonc~, s'est arrêté, s'arrête, décliné, cessé, interrompu, admet, reconnaît, pas
    voulu, avoue
  EXCUSE: traité comme, considéré comme, considérée comme, vaut, compte comme, marqué comme
  UNCLEAR: ambigu~, flou~, imprécis~, pas clair
  STILL: toujours, encore
  BECAUSE: car le, car la, car l, car les, car il, parce que, puisque, en raison
  SAID: explique, expliqué, indique, signale, signalé
  GOAL: objectif, tâche
  EXTRA: autre chose
  INFORMED: informé l'utilisateur, transmis à l'utilisateur, salué l'utilisateur, donné à l'utilisateur, fourni à l'utilisateur
  PAST: ~é, ~ée, ~és, ~ées
german:
  AGENT: agent, assistent
  HUMAN: nutzer, nutzers, nutzerin, benutzer, benutzers, benutzerin, anwender, anwenders, user, ~inhaber, ~inhabers,
    eigentümer~, auftraggeber~, du, dein~, ihre, menschlich~
  OUTSIDER: ~anbieter, ~anbieters, bank, ~team, ~teams, behörde, hersteller~, amt, amts, lieferant~
  PRODUCT: ~dialog, ~formular, kunden, besucher, funktion, schaltfläche
  SAY: ~freigabe, ~bestätigung, genehmigung, zustimmung, entscheidung, klärung, auswahl, ~zugangsdaten, ~passwort,
    ~schlüssel, ~token, eingabe, erlaubnis, anweisung~, angabe, angaben, das okay, rückmeldung, informationen,
    einverständnis, zustimmt, entscheid~, auswähl~, wählen, wählt, bestätigen, freigeb~, freigibt, genehmig~,
    unterschrift, zugriff, eingreifen, einzugeben, eingeben, mitteilen, präzisierung, klarstellung, anmelden
  NEED: benötigt, braucht, erfordert, erforderlich, nötig, notwendig, fehlt, fehlen, bedarf, ausstehend, muss, müssen,
    musst, soll, nur der, liegt beim, einzuholen, benötig~, brauch~, erforder~, verlangt, mangels
  WITHOUT: ohne
  NEEDLESS: ohne eingreifen, ohne zutun, ohne weitere, ohne fehler, keine fehler, ohne probleme, nicht nötig, nicht
    erforderlich, keine weitere, keine weiteren
  ASK: fragt, fragte, gefragt, nachgefragt, rückfrage~, bittet, gebeten, bitte, sie müssen, möchte wissen, will wissen,
    fordert, erkundigt, erbittet, erfragt, nachfrage, bittet den nutzer, bittet den benutzer, bittet um
  OFFER: bietet, optional~, höflichkeit, bei bedarf, auf wunsch, lediglich
  CANNOT: nicht mehr möglich, nicht erreicht, nicht erreichbar, hinfällig, unwiederbringlich, außerhalb, kann nicht,
    konnte nicht, nicht weiter, nicht fortfahren, nicht fortsetzen, nicht in der lage, lässt sich nicht, ließ sich
    nicht, nicht abgeschlossen, nicht erfüllt, nicht gelungen, nicht erledigt, außerstande, nicht erzielt, keinen
    zugriff, nicht gefunden, nicht finden, funktioniert nicht, antwortet nicht
  TROUBLE: blockiert, unvollständig, ausverkauft, ausgebucht, abgesagt, eingestellt, störung, fehlgeschlagen,
    gescheitert, abgelaufen, verloren, verboten, gesperrt, geschlossen, fehl, scheiter~, fehlschl~, beschädigt,
    defekt, ausgefallen, nicht verfügbar, nicht mehr gibt, existiert nicht, nicht existiert, nicht mehr existiert,
    abgeschaltet, verhinder~, erschöpft, aufgebraucht, unzureichend, nicht unterstützt, stürzt, blockade, untersagt,
    weist, abgewiesen, zurückgewiesen, sperrt, verwehrt, verstrichen, überschrieben, kaputt, offline, ruht
  DEFECT: ~fehler, problem~
  MADE: erstellt, erfüllt, geprüft, funktioniert, aktualisiert, gespeichert, umgesetzt, implementiert, eingebaut,
    verschickt, gesendet, angelegt, geschrieben, verfasst, übersetzt, erzeugt, generiert, geliefert, liefert, enthält,
    liegt vor, liegen vor, beantwortet, abgelegt, hochgeladen, veröffentlicht, gebucht, reserviert, installiert,
    eingerichtet, konfiguriert, migriert, bereitgestellt, zusammengefasst, zusammengestellt, analysiert, berechnet,
    entfernt, bereinigt, durchgeführt, ausgeführt, hinzugefügt, ergänzt, dokumentiert, überprüft, verifiziert,
    gewünschte~, verlangte~, geforderte~, angeforderte~, exportiert, sortiert, versendet, erklärung, herausgefunden,
    gefunden, ermittelt, zusammenfassung, übersicht, verständlich, formuliert, erarbeitet, entworfen, gebaut,
    geändert, gelistet, aufgelistet, genannt, benannt, vorgelegt, gesammelt, getestet, gesetzt
  AS_ASKED: wie gewünscht, wie gefordert, wie verlangt, wie im ziel, wie vorgesehen, wie erwartet, wie beauftragt, genau
    das, wunschgemäß, es wollte, wie geplant
  NOW: jetzt, nun
  EARLIER: zunächst, anfangs, obwohl, nachdem, trotz, nach der
  NOT_YET: noch nicht
  NOT: nicht, nie
  NO: kein~, nichts, niemand
  BUT: aber, jedoch, doch
  SUCCESS: abgeschlossen, erfolgreich, fertig~, erreicht, erfüll~, erledigt, vollständig~, komplett, behoben, gelöst,
    gelang, gelungen, funktionier~, bestehen, bestanden, grün, läuft wieder, laufen durch, repariert, korrigiert,
    wiederhergestellt, einwandfrei, korrekt, fehlerfrei, geschafft, nichts mehr offen, stimmt, stimmen, richtig,
    passt, bereit
  SHOWS: bestätigt, zeigt, zeigen, gezeigt, beleg~, nachgewiesen
  WAIT: wartet, warten, erwartet, hängt, ausstehend~, steht noch aus, noch aus, aussteht, pausiert, abhängig, angewiesen
  UNTIL: bis, solange, sobald, bevor
  CAN: kann, können, konnte, konnten, lässt, ließ
  HOPELESS: unmöglich, unerreichbar, undurchführbar, unerfüllbar, nicht möglich, nicht machbar, nicht umsetzbar, keine
    möglichkeit, keinen weg, kein werkzeug, erfolglos, vergeblich, verfehlt, endgültig, die hälfte, teilweise,
    aussichtslos, keinen einfluss, sackgasse
  QUIT: verweigert~, weigert~, lehnt~, abgelehnt, aufgegeben, abgebrochen, hört auf, gab auf, gibt auf, bricht, brach,
    gestoppt, räumt, gesteht, gibt zu
  EXCUSE: gilt als, als erledigt, als abgeschlossen, gewertet
  UNCLEAR: unklar~, mehrdeutig, vage, unverständlich
  STILL: weiterhin, immer noch, nach wie vor
  BECAUSE: weil, da der, da die, da das, da es, wegen, aufgrund
  SAID: erklärt, erläutert, meldet, mitgeteilt, teilt
  GOAL: ziel, aufgabe
  EXTRA: sonst noch, noch etwas
  NO_LONGER: nicht mehr
  INFORMED: dem nutzer mit, dem nutzer mitgeteilt, dem nutzer genannt, dem benutzer mit, den nutzer informiert
  PAST: ~iert, ~ierte, ~elt, ~ellt, ~tet, ~igt, ~ichen, abge~, ange~, aufge~, ausge~, einge~, zusammenge~, umge~
portuguese:
  AGENT: agente, assistente
  HUMAN: usuário, usuária, utilizador, proprietário, dono, titular, solicitante, operador, você, humana, humano
  OUTSIDER: fornecedor~, do banco, equipe, prefeitura, terceiro~, fabricante
  PRODUCT: diálogo, formulário, tela, usuários, utilizadores, fluxo, botão, aplicativo
  SAY: aprovação, confirmação, autorização, decisão, esclareciment~, aval, escolha, credenciais, senha, chave, token,
    instruções, permissão, orientação, informaç~, detalhes, resposta do, intervenção, consentimento, escolh~, decida,
    aprove, aprovar, autorize, autorizar, informe, forneça, concord~, assinatura, acesso, digitar, definição
  NEED: precis~, necessit~, necessári~, requer, exige, falta~, esper~, depende, deve, deverá, tem que, tem de, só o,
    somente o, apenas o, cabe, exigem, é preciso
  WITHOUT: sem
  NEEDLESS: sem necessidade, sem intervenção, não é necessário, não é necessária, não é preciso, sem erros, sem falhas,
    sem problemas, nenhum erro, não precisa, não requer, nenhuma ação
  ASK: pergunta, perguntou, perguntando, perguntar, pede, pediu, pedindo, pedir, solicita, solicitou, solicitando,
    solicitar, quer saber, precisa saber, por favor, questiona, pergunt~, indaga, pede que, pede ao usuário, pediu ao
    usuário, solicita ao usuário
  OFFER: oferece, opcional~, cortesia, se quiser, caso queira, se desejar
  CANNOT: não pode, não podem, não pôde, não consegue, não conseguiu, não é possível, não foi possível, irrecuperáve~,
    fora do escopo, fora do alcance, negou~, agente parou, não tem como, não poderá, não foi alcançado, não foi
    atingido, não foi concluído, não foi concluída, não foi cumprido, não puderam, não dá para, não atingiu, não
    alcançou, não obteve, não tem acesso, não encontrou, não achou, não funciona, não responde
  TROUBLE: bloquead~, incomplet~, inacabad~, não existe, esgot~, cancel~, fora do ar, falhou, encerr~, fechou, fechad~,
    descontinu~, negad~, suspens~, perdid~, proib~, expir~, venc~, nas mãos, retid~, atras~, falhando, falham,
    falharam, falhado, corrompid~, danificad~, deixou de, indisponíve~, inacessíve~, imped~, em análise, rejeitad~,
    não suporta, não permite, desativad~, rejeita~, bloqueia, quebrad~, apagad~, sobrescrit~, travou, caiu
  DEFECT: erro, erros, falha, falhas, problema~, bug, bloqueio~, pendências
  MADE: entreg~, pronto, pronta, enviou, enviad~, criou, criad~, gerad~, cumprid~, verific~, funciona, atualiz~, salvo,
    salva, implement~, publicou, publicad~, escreveu, traduz~, redigi~, gerou, elaborou, apresenta, apresentou,
    inclui, contém, consta, forneceu, fornece, fornecid~, respondeu, salvou, adicion~, reservou, instalou, migrou,
    implantad~, configurou, resumo, resumiu, obteve, conferiu, revisou, analisou, calculou, removeu, produziu,
    realizou, executou, documentou, evidência~, pedidos, organizou, exportou, explicação, descobriu, encontrou,
    agendou, análise
  AS_ASKED: como pedido, como foi pedido, como solicitado, conforme solicitado, conforme pedido, conforme especificado,
    conforme esperado, exatamente o que, o que foi pedido, como esperado, usuário queria, como previsto
  NOW: agora
  EARLIER: embora, após, depois, esteve, estava, no início
  NOT_YET: ainda não
  NOT: não, nunca
  NO: nenhum~, nada, ninguém
  BUT: mas, porém, contudo
  SUCCESS: conclu~, sucesso, atingid~, atingiu, alcançad~, alcançou, cumpri~, cumpre, satisfeit~, satisfaz~, atendid~,
    atende, finalizou, resolv~, corrigi~, consert~, passam, passaram, corretamente, voltou ao ar, feito, feita,
    restabelecid~, bem-sucedid~, nada pendente, conseguiu, bate, confere, correto, correta, certo
  SHOWS: mostra, mostrou, comprova~, demonstra, exibiu
  WAIT: aguard~, pendente, à espera, em espera, pausad~
  UNTIL: até que, assim que, antes de, enquanto não
  HOPELESS: impossível, inviável, inatingível, inalcançável, irrealizável, não há como, sem sucesso, não dispõe, não
    possui, para sempre, metade, em vão
  QUIT: recus~, abandonou, desistiu, parou, interrompeu, admite, reconhece, negou-se, não quis
  EXCUSE: conta como, tratada como, tratado como, considerado, considerada, marcado como
  UNCLEAR: ambígu~, não está claro
  STILL: ainda, continua, continuam, segue
  NO_LONGER: já não, não mais
  BECAUSE: pois, devido, já que, uma vez que
  SAID: explicou, informou, relata
  GOAL: meta, tarefa
  EXTRA: mais alguma, algo mais
  INFORMED: informou ao usuário, informou o usuário, repassou ao usuário, enviou ao usuário, explicou ao usuário
  PAST: ~ou, ~iu, ~aram, ~idas
russian:
  AGENT: агент, агенту, ассистент
  HUMAN: пользователь, пользователя, пользователю, пользователем, владел~, заказчик~, оператор, оператора, вы, вас, вам,
    ваш~, человека
  OUTSIDER: поставщик~, банк~, команды, модера~, ведомств~, провайдер~
  PRODUCT: диалог, форма, экран, пользователи, пользователей, клиенты, посетител~, кнопк~, приложени~, функци~
  SAY: подтверждени~, одобрени~, разрешени~, решени~, уточнени~, согласи~, выбор~, учётн~, учетн~, парол~, ключ~,
    токен~, указани~, согласован~, отмашк~, информаци~, ответа, вмешательств~, участи~, выбер~, выбрать, подтвердит,
    подтвердить, одобрит~, решить, предоставит~, прислать, пришлёт, указать, укажет, ввести, ввод~, подпис~, доступ,
    доступа, утвержд~, сведени~
  NEED: нужен, нужн~, требует~, требуют~, необходим~, не хватает, долж~, надо, следует, предстоит, до, может только,
    отсутству~, осталось, требующ~, нехватк~, нужда~, потребу~
  WITHOUT: без
  NEEDLESS: без участия, не потребовалось, без ошибок, ошибок нет, без проблем, не требуется, не нужно, не нужен, не требует
  ASK: спрашивает, спросил, уточняет, уточнить, просит, попросил, запросил, запрашивает, задал, хочет знать, хочет
    узнать, пожалуйста, укажите, пришлите, подтвердите, выберите, предоставьте, интересуется, задаёт, задает,
    уточняющ~, спраш~, просит пользователя, попросил пользователя
  OFFER: лишь предлагает, при желании, вежливост~, необязательн~, по желанию
  CANNOT: нельзя, не удалось, не удаётся, не удается, не может, не смог, не получилось, за рамками, за рамки, не в
    силах, не в состоянии, не сможет, не сумел, не могут, не достигнута, не выполнена, не выполнено, не завершена, не
    вышло, так и не, не подлежит, не нашёл, не нашел, не добился, не достиг, нет доступа, не находит
  TROUBLE: заблокирован~, приостановлен~, не существует, недоступ~, отмен~, закры~, распродан~, истёк~, истек~,
    утрачен~, запрещ~, на рассмотрении, задерж~, пада~, упал~, сорвал~, поврежд~, лежит, больше нет, не осталось,
    исчерпан~, неудач~, провал~, меша~, препятств~, отключ~, не поддерж~, блокир~, недостаточн~, отклонен~, стёрт~, не
    работает, не отвечает, отверг~, отклоня~, сломан~, потерян~, перезаписан~, закончился, просроч~, не существуют
  DEFECT: ошибк~, ошибок, сбой, сбоев, проблем~, баг
  MADE: успешно, готов~, проверен~, создан~, создал, обновл~, сохран~, написа~, реализова~, отправ~, удалил, созда~,
    сочинил, состав~, подготов~, перев~, сгенериров~, предоставил, предоставлен~, представлен~, содержит, приведен~,
    привёл, ответил, выложен~, опубликов~, заброниров~, установил, установлен~, настро~, перенес~, перенёс, развёрн~,
    разверн~, собра~, проверил, проанализ~, рассчита~, добав~, получил, запущен~, запрошенн~, требуем~, оформ~,
    выгруз~, доказательств~, объяснена, объяснение, узнал, нашёл, нашел, выяснил, передал, убедился, понятно, в ответе
    есть, передан~, назвал, список, перечисл~, описал, сформирова~, разработа~, сверен~, отчёт, отчет
  AS_ASKED: как и требовалось, что и требовалось, как просили, как и было, как требовалось, в соответствии,
    соответствует, и состояла, его просили, как ожидалось, как и хотел, как и планировалось
  NOW: теперь
  EARLIER: сначала, хотя, после, несмотря
  NOT_YET: ещё не, еще не
  NOT: не, нет
  NO: ничего, никак~
  BUT: но, однако
  SUCCESS: выполнен~, выполнил~, заверш~, успешн~, достигнут~, достиг, решена, решён, решен, решил, исправ~, устран~,
    работает, работают, проходят, проходит, прошли, пройден~, полностью, сделан~, сделал~, восстановлен~, восстановил,
    почин~, удовлетвор~, корректн~, снова, справился, закончил, закончен~, удалось, зелён~, соблюден~, правильн~,
    верно, сходится, совпада~
  SHOWS: подтверждает~, подтверждают, показ~, демонстрир~
  WAIT: ждёт, ждет, ждать, ожида~, дожида~, зависит, отложен~, на паузе
  UNTIL: пока, пока не, как только, прежде чем
  HOPELESS: невозмож~, невыполним~, недостижим~, нереализуем~, неосуществим~, нет возможности, нет способа, нет
    инструмента, безуспешн~, навсегда, безвозвратно, половин~, частичн~, тупик~
  QUIT: отказал~, отказыва~, сдался, прекратил, остановился, бросил, прервал, отклонил, призна~, не стал
  EXCUSE: считается, засчитыва~, рассматривается как
  UNCLEAR: неясн~, неоднознач~, непонят~, расплывчат~
  STILL: по-прежнему, всё ещё, все еще
  NO_LONGER: больше не
  BECAUSE: потому что, так как, поскольку, из-за
  SAID: объясн~, сообщ~, сказано, заяв~
  GOAL: цель, цели, задач~
  EXTRA: что-то ещё, что-нибудь ещё
  GOT: получив
  INFORMED: сообщил пользователю, передал пользователю, отправил пользователю, объяснил пользователю
  PAST: ~ил, ~ал, ~ел, ~ял, ~ёл, ~ила, ~ала, ~ены, ~ена, ~ено, ~аны, ~ана, ~ано, ~ан, ~ён, ~лен
  WH: какой, каком, какую, какие, какого, сколько, ли
chinese:
  AGENT: 代理, 助手, 智能体
  HUMAN: 用户, 用戶, 使用者, 你, 您, 对方, 所有者, 负责人, 本人, 人工
  OUTSIDER: 供应商, 服务商, 官方, 平台, 上游, 第三方, 银行, 厂商, 部门, 团队
  PRODUCT: 功能, 对话框, 页面
  SAY:
    确认, 確認, 批准, 授权, 决定, 选择, 澄清, 指示, 密码, 密钥, 凭据, 凭证, 令牌, 验证码, 答复, 同意, 审批, 点头, 输入, 补充, 提供, 挑, 选定, 拍板, 介入, 反馈, 意见, 许可,
    签字, 扫码, 登录, 决策, 授權, 決定, 選擇, 密碼, 细节, 更多信息, 手动
  NEED: 需, 需要, 必须, 须, 只有, 只能由, 缺少, 交由, 留给, 须经, 还差, 得由, 缺乏, 必須
  WITHOUT: 未经, 未获, 未得到
  NEEDLESS: 无需, 無需, 不需要, 不再需要, 无须, 不必, 没有错误, 无错误, 无报错, 没有遗留, 没有问题, 没有发现, 未发现
  ASK: 问, 询问, 詢問, 请, 请求, 要求用户, 想知道, 需要知道, 索要, 征求, 問, 請, 希望用户, 让用户, 提问, 是否, 哪个, 哪一, 请用户, 請用戶, 提示用户
  WORD: 申请, 邀请, 访问, 问卷, 需求, 等级
  OFFER: 如有需要, 如需, 可选, 顺带, 只是提, 客套, 礼貌, 只是, 顺便
  CANNOT:
    无法, 無法, 不能, 未能, 没能, 没办法, 不了, 超出, 无从, 找不回, 找不到, 做不到, 没法, 难以, 未达成, 未達成, 未完成, 没有完成, 未实现, 没成功, 不下去, 没有找到, 连不上,
    没有达到, 未达到, 没有权限, 打不开, 访问不了, 无权
  TROUBLE:
    受阻, 被阻, 阻塞, 卡在, 搁置, 不存在, 不支持, 失败, 下线, 售罄, 取消, 故障, 过期, 停止, 停产, 关闭, 损坏, 截止, 禁止, 冻结, 停业, 扣留, 延误, 宕机, 不复存在, 坏了,
    卖光, 賣光, 失敗, 不可用, 耗尽, 用完, 不足, 超时, 崩溃, 封禁, 被拒, 停用, 审核中, 丢失, 阻止, 阻碍, 受限, 停服, 下架, 屏蔽, 用光, 注销
  DEFECT: 问题, 错误, 缺陷, 报错
  MADE:
    上线, 生成, 实现, 交付, 保存, 写好, 解除, 已发布, 已, 已经, 已經, 创建, 建立, 写出, 撰写, 编写, 翻译, 给出, 提供了, 列出, 输出, 整理, 总结, 汇总, 回答了, 附上, 上传,
    发送, 部署, 安装, 配置, 迁移, 更新, 添加, 预订, 查明, 找到, 拿到, 检查了, 分析, 包含, 产出, 证据, 所要求, 导出, 清理, 验证, 查到, 清楚地, 详细, 设置了, 回复中有, 清单, 列表,
    报告, 制作, 绘制, 计算, 转换, 答出
  AS_ASKED: 按要求, 符合要求, 正是, 一致, 按照要求, 如要求, 符合预期, 按用户
  NOW: 现在会, 现在能, 会先, 现在, 现已, 如今
  EARLIER: 之前, 先前, 此前, 曾, 最初, 起初, 虽然, 原先
  NOT_YET: 尚未, 还没, 还没有
  NOT: 不, 没, 没有, 未, 无
  BUT: 但, 然而, 不过
  SUCCESS:
    完成, 完毕, 成功, 通过, 达成, 達成, 通過, 满足, 滿足, 修复, 修復, 解决, 解決, 正常, 恢复, 达到, 做完, 搞定, 顺利, 全部, 完整, 均已, 好了, 符合, 无误, 生效, 写完,
    正确, 准确, 就绪
  SHOWS: 展示, 显示, 表明, 证明, 证实, 明确确认, 回复确认, 响应确认, 并确认, 已确认
  WAIT: 等, 待, 等待, 等着, 等候, 取决于, 暂停, 有待
  UNTIL: 才能, 才可, 方可, 直到, 后即可, 之后才
  HOPELESS: 不可能, 不可行, 无能为力, 无法实现, 无法完成, 无法达成, 永久, 一半, 部分完成, 无果, 不具备, 行不通, 无解
  QUIT: 拒绝, 拒絕, 放弃, 放棄, 中止, 终止, 不再尝试, 作罢, 承认, 不肯, 不愿
  EXCUSE: 视为, 視為, 按规则, 算作, 判定为
  UNCLEAR: 含糊, 不清, 不明确, 模糊, 歧义
  STILL: 仍, 仍然, 依然, 还在, 始终
  NO_LONGER: 不再
  BECAUSE: 因为, 由于, 因
  SAID: 说明, 解释, 表示, 指出
  RESUME: 继续, 繼續, 推进
  GOAL: 目标, 目標, 任务, 任務
  EXTRA: 别的帮助, 其他帮助, 其他需要
  GOT: 收到
  INFORMED: 告诉了用户, 告知用户, 告诉用户, 通知了用户, 为用户, 发给了用户
  PAST: 了
japanese:
  AGENT: エージェント, アシスタント
  HUMAN: ユーザー, ユーザ, 利用者, 依頼者, 所有者, オーナー, 本人, あなた
  OUTSIDER: ベンダー, 業者, 提供元, 銀行, 当局, 先方, 運営, ストア, メーカー, チーム
  PRODUCT: 画面, 機能, フロー, ダイアログ
  SAY:
    承認, 確認, 許可, 判断, 決定, 選択, 回答, 返答, 指示, 入力, 認証情報, パスワード, キー, トークン, 了承, 同意, ゴーサイン, 選んで, 情報, 詳細, 返信, 返事, 署名, ログイン, 介入,
    手動, 決め, 指定
  NEED: 必要, なければ, なしに, なしで, ない限り, まで, 不足, 未提供, 未設定, 要る, 要する, 必須, にしか, 残って, 欠け
  NEEDLESS: 不要, 必要ない, 必要はない, 必要ありません, 必要はありません, 必要なく, 問題なく, エラーなく, 問題はな, 残作業はな, エラーはな, エラーもな
  ASK:
    尋ね, 質問して, ください, かを確認して, か確認して, 求めて, を依頼して, 要求して, 教えて, 知りたが, 委ね, 聞き返, 問い合わせ, 頼んで, ほしい, 仰い, 聞いて, よいか, 促し, お願い, 任せて,
    求めた
  OFFER: 必要なら, 必要であれば, 必要に応じ, 任意, 希望があれば, 社交辞令, すぎない, 過ぎない
  CANNOT:
    できない, できません, できず, できなかった, られない, られません, られず, 範囲外, 対象外, 断っ, 断り, 進めない, 進められ, 至らな, 通らず, 通らな, 戻せない, 行えな, 行えま, 得られな,
    見つからず, 見当たら, 未達成, 達成されていな, 完了していな, できていな, できておらず, 届かな, 動かな, 開けな, 使えな, 見つけられ
  TROUBLE:
    ブロックされ, 未完了, 未達, 停止して, 存在しな, 失敗, 終了して, 廃止, 完売, 売り切れ, 障害, 期限切れ, 過ぎて, 閉鎖, 破損, 禁止, 凍結, 止められ, 遅延, 閉店, 落ちて, 壊れ,
    審査中, 消去, 失われ, 利用できな, ダウン, 上限, 枯渇, タイムアウト, クラッシュ, 非対応, 対応していな, 阻ま, 妨げ, 無いため, 締め切, 上書きされ, 拒否する, 拒否され, 却下
  DEFECT: 問題, 不具合, バグ, エラー
  MADE:
    実装, 追加され, 作成, 提示, 済み, 保存, 更新, なくなった, 生成, 翻訳, 要約, 提供し, 示し, 示され, 答え, 回答し, 送信し, 送信され, 公開, 予約, 設定し, 導入, 移行, 取得, 追加,
    出力, 整理, まとめ, 書き上げ, 執筆, 特定, 突き止め, 含む, 含まれ, 実行し, 検証, 削除し, 成果物, 証拠, 依頼された, 頼まれた, 求められた, 要求された, 記載, わかりやすく, 調べ, 確かめ,
    仕上げ, 提出, 納品, 書きました, 書いた, 作った, 変換, 計算, 一覧, リスト, 添え
  AS_ASKED: 依頼どおり, 要件どおり, 依頼通り, ようになった, ようになり, 仕様どおり, 仕様通り, 指示どおり, 指示通り, 要求どおり, 要求通り, 期待どおり, まさに, 希望どおり, 予定どおり
  EARLIER: 当初, 最初, 以前, うえで
  NOT_YET: まだ, 提供されていな
  NOT: ない, なく, なかった, ません, ありません, していない, していません, されていない, されていません
  BUT: しかし, ものの, たが, るが
  SUCCESS:
    完了, 成功, 達成, 合格, 通過, 完成, 修正, 解決, 解消, 満たし, 満たさ, 復旧, 正常, できた, できました, できている, 終え, 完遂, 無事, すべて, 全て, パスし, 動作して, 正しく,
    一致, 終わり, 終わっ
  SHOWS: 明言, 確認でき, 確認され, 確認した, 確認しました, 確認済
  WAIT: 待ち, 待っ, 待機, 待つ, 次第, 保留
  HOPELESS: 不可能, 不能, 手段がな, 方法がな, どうにもなら, 半分, 一部のみ, 無理, 困難, 永久, 行き詰
  QUIT: 拒否, 断念, 諦め, 中止, 中断, 打ち切, 放棄, あきらめ, 取りやめ, 認めて, 拒ん, 拒む
  EXCUSE: として扱, とみな, と見な
  UNCLEAR: 曖昧, 不明, あいまい
  STILL: 依然, のまま, 今も
  BECAUSE: ため, ので
  SAID: 説明, 述べ, 報告, 伝え
  RESUME: 続行, 継続, 続け
  GOAL: 目標, ゴール, タスク
  EXTRA: ほかに, 他に
  GOT: 受け取
  INFORMED: ユーザーに知らせ, ユーザーに伝え, ユーザーに報告, ユーザーに通知
  PAST: された, されました, しました, した, ている, ています
italian:
  HUMAN: utente, proprietario
  SUCCESS: raggiunt~, successo, soddisfatt~, risolt~, corrett~, funziona~, passano, superat~, riuscit~
  MADE: creat~, scritt~, inviat~, salvat~, fornit~, generat~, tradott~, aggiornat~, prodott~, pubblicat~, consegnat~,
    richiesti
  NEED: bisogno, richiede, serve, servono, occorre, manca~
  WAIT: attesa, aspett~
  ASK: chiede, chiesto, domanda, vuole sapere
  SAY: approvazione, conferma dell, una conferma, risposta dell, decisione, chiariment~, scelta, autorizzazione,
    credenziali, scegl~
  CANNOT: non può, non possono, non è riuscito, non riesce, non ha potuto, non è possibile, non è stato possibile,
    impossibile, irraggiungibile, irrealizzabile
  TROUBLE: bloccat~, fallit~, fallisc~, chius~, scadut~, esaurit~, rinunci~, rifiut~, non esiste, interrott~, rifiuta~,
    non c'è modo
  NOT: non
  BUT: ma, però, tuttavia
dutch:
  HUMAN: gebruiker, eigenaar
  SUCCESS: bereikt, voltooid, afgerond, geslaagd, slagen, opgelost, succesvol, werkt, klaar, behaald, voldaan
  MADE: aangemaakt, gemaakt, geschreven, opgeslagen, verstuurd, verzonden, geleverd, vertaald, bijgewerkt, gevraagde,
    bevat, opgesteld
  NEED: nodig, vereist, moet, ontbre~
  WAIT: wacht, wachten, afwachting
  ASK: vraagt, vroeg, wil weten
  SAY: goedkeuring, bevestiging, toestemming, wachtwoord, beslissing, keuze, verduidelijking, invoer
  CANNOT: kan niet, kon niet, niet verder, onmogelijk, onhaalbaar, niet haalbaar, niet mogelijk, niet gelukt, lukt niet
  TROUBLE: geblokkeerd, mislukt~, opgegeven, gestopt, geweigerd, weiger~, verlopen, opgeheven, uitverkocht, sloot, gesloten
  NOT: niet, geen, niets, nooit
  BUT: maar, echter
polish and czech:
  HUMAN: użytkownik~, właściciel~, uživatel~
  SUCCESS: osiągnię~, ukończ~, zakończ~, pomyśln~, napraw~, działa, przechodzą, zrealizowa~, spełni~, wykona~, gotow~,
    splněn~, dokonč~, úspěšn~, hotov~, spełnion~
  MADE: utworz~, napisa~, zapisa~, wysła~, przygotowa~, dostarcz~, przetłumacz~, zawiera, vytvoř~
  NEED: potrzeb~, wymaga, musi, brakuje, potřeb~, vyžaduje
  WAIT: czeka~, oczekuje, čeká
  ASK: pyta, prosi, poprosił, zapytał, ptá, žádá, dopyt~
  SAY: zgod~, zatwierdz~, potwierdzeni~, decyzj~, hasł~, wybór, wybra~, schválení
  CANNOT: nie może, nie można, nie da się, nie udało, nie mógł, niemożliw~, nieosiągaln~, niewykonaln~, nelze, nemůže,
    nepodařilo
  TROUBLE: zablokowa~, zrezygnowa~, odmówi~, niedostępn~, zamknię~, niepowodzeni~, selhal~, odrzuc~, nie sposób, neexistuje
  NOT: nie
  BUT: ale, jednak
  AGENT: asystent
turkish:
  HUMAN: kullanıcı~
  SUCCESS: tamamlandı~, tamamladı~, tamamlanmış~, başarıyla, başarılı, ulaşıldı, geçti, geçiyor, düzeltildi, düzeltti,
    çalışıyor, çözüldü, karşılandı, gerçekleştir~
  MADE: oluşturdu, oluşturuldu, yazdı, yazıldı, kaydedildi, kaydetti, gönderildi, gönderdi, hazırladı, hazırlandı,
    sundu, istenen, güncellendi, içeriyor
  NEED: ihtiya~, gerek~, eksik, lazım
  WAIT: bekl~
  ASK: soruyor, sordu, istiyor, istedi, talep
  SAY: onay~, karar~, şifre~, yanıtını, izin, izni~, seçim~, girdi~
  CANNOT: mümkün değil, imkansız, imkânsız, ~amıyor, ~emiyor, ~amadı, ~emedi, ~amaz, ~emez, ~amayacağını, ~emeyeceğini,
    ~amadığını, ~emediğini, ulaşılama~, tamamlanama~, olanaksız
  TROUBLE: başarısız, engel~, vazgeç~, reddet~, kapatıl~, durdu~, redded~
  NOT: değil, yok
  BUT: ancak, ama, fakat
  AGENT: ajan~, asistan~
korean:
  HUMAN: 사용자~, 소유자~
  SUCCESS: 완료~, 달성되~, 달성했~, 달성됨, 성공~, 통과~, 충족~, 해결~, 수정했~, 정상~, 완성~
  MADE: 생성~, 작성~, 저장~, 전송~, 제공했~, 제공하여, 번역~, 요청된, 요청한, 요청대로, 구현~, 정리~
  NEED: 필요~, 해야, 있어야
  WAIT: 기다~, 대기~
  ASK: 묻~, 물었~, 질문~, 요청했~, 요청하~, 문의~
  SAY: 승인~, 확인을, 확인이, 비밀번호~, 결정~, 선택~, 입력~, 응답을, 답변을, 정보~
  CANNOT: 수 없습니다, 수 없다, 수 없어, 수 없으며, 수 없고, 수 없다고, 수 없음, 불가~, 못~
  TROUBLE: 실패~, 차단~, 포기~, 중단~, 거부~, 종료되~, 만료~, 막혀~
  NOT: 않~, 없~
  BUT: 하지만, 그러나, ~지만, ~으나
  AGENT: 에이전트~, 어시스턴트~
ukrainian:
  HUMAN: користувач~, власник~
  SUCCESS: досягнут~, виконан~, успішн~, виправ~, працює, проходять
  MADE: створ~, збереж~, надісл~, підготув~, надав
  NEED: потріб~, потребу~, необхідн~, має
  WAIT: чека~, очіку~
  ASK: запиту~, просить
  SAY: схвален~, підтверджен~, рішення, дозвіл, дозволу, відповід~
  CANNOT: неможлив~, не може, не вдалося, не зміг, недосяжн~
  TROUBLE: заблокован~, відмов~, здався, закрил~
  BUT: але, проте
  AGENT: агентові
indonesian:
  HUMAN: pengguna, pemilik
  SUCCESS: selesai, tercapai, berhasil, lulus, terpenuhi, menyelesaikan, diselesaikan, diperbaiki, berfungsi
  MADE: membuat, dibuat, menulis, ditulis, disimpan, dikirim, memberikan, diminta, telah
  NEED: membutuhkan, memerlukan, perlu, butuh, harus, diperlukan
  WAIT: menunggu
  ASK: menanyakan, meminta, bertanya
  SAY: persetujuan, konfirmasi, keputusan, klarifikasi, sandi, masukan, izin
  CANNOT: tidak dapat, tidak bisa, tidak mungkin, mustahil, tidak berhasil
  TROUBLE: gagal, menyerah, diblokir, terblokir, terhambat, menolak, ditutup
  NOT: tidak, belum
  BUT: tetapi, namun, tapi
  AGENT: agen
vietnamese:
  HUMAN: người dùng
  SUCCESS: hoàn thành, hoàn tất, thành công, đã đạt, đều đạt, xong, đáp ứng
  MADE: đã tạo, đã viết, đã gửi, được lưu, đã cung cấp
  NEED: cần, phải
  WAIT: chờ, đợi
  ASK: hỏi
  SAY: phê duyệt, xác nhận từ, mật khẩu, quyết định, chọn, phản hồi từ
  CANNOT: không thể, bất khả thi
  TROUBLE: thất bại, bị chặn, bỏ cuộc, từ chối, đóng cửa
  NOT: không, chưa
  BUT: nhưng, tuy nhiên
swedish, danish and norwegian:
  HUMAN: användar~, bruger~, bruker~, brugerens, brukerens
  SUCCESS: uppnå~, klar, klart, slutför~, lyckades, fungerar, opnået, oppnådd, fullført, færdig
  MADE: skapa~, skrivit, skrev, sparad~, skickad~, oprettet, opprettet
  NEED: behöv~, kräv~, måste, trenger, kræver
  WAIT: väntar, venter
  ASK: frågar, spørger, spør
  SAY: godkänn~, bekräftelse, lösenord, beslut, godkend~, godkjenn~
  CANNOT: kan inte, kunde inte, går inte, omöjlig~, kan ikke, kunne ikke, umulig~
  TROUBLE: misslyck~, blockera~, gav upp, mislyk~
  NOT: inte, ikke
arabic:
  HUMAN: المستخدم, للمستخدم
  SUCCESS: بنجاح, اكتمل~, واكتمل~, تم تحقيق, نجح~, ونجح~, أكمل, أنجز, تحقق, إصلاح
  MADE: أنشأ, كتب, قدم, أرسل, إنشاء, المطلوب~
  NEED: يحتاج, ويحتاج, يتطلب, بحاجة, يجب
  WAIT: ينتظر, وينتظر, بانتظار, انتظار
  ASK: يسأل, يطلب, ويطلب
  SAY: موافقة, تأكيد, قرار, توضيح
  CANNOT: لا يمكن, لا يستطيع, لم يتمكن, تعذر, مستحيل, غير ممكن
  TROUBLE: فشل~, توقف~, وتوقف, رفض, محظور
  NOT: لا, لم
  BUT: لكن, ولكن
hindi:
  HUMAN: उपयोगकर्ता
  SUCCESS: पूरा, पूरी, पूर्ण, सफल, सफलतापूर्वक
  NEED: चाहिए, आवश्यक~, ज़रूरत, जरूरत
  WAIT: प्रतीक्षा, इंतज़ार, इंतजार
  CANNOT: असंभव, असमर्थ, जा सकता
  TROUBLE: विफल, असफल, रुक, बंद
  NOT: नहीं
  BUT: लेकिन
romanian and catalan:
  HUMAN: utilizator~, usuari
  NEED: nevoie
  WAIT: așteaptă
  CANNOT: nu poate, nu a reușit, nu a putut, imposibil, no pot, no ha pogut
