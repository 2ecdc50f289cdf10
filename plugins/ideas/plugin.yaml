name: ideas
description: Agents offer work, you approve it, and the result comes back
author: hermes-standup
