name: feed
description: One lasting card for each thing that your agents did
author: hermes-standup
