name: goals-page
description: What every agent is working towards, and what needs you
author: hermes-standup
