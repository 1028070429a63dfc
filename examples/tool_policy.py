"""A small network for the orchestration game, as a policy that sb3-contrib can train.

Tools come in a different order in every challenge, so a plain multilayer network would have to
learn each tool anew in each slot. This one scores every tool with the same weights.
"""

import torch
from sb3_contrib.common.maskable.policies import MaskableMultiInputActorCriticPolicy
from stable_baselines3.common.torch_layers import BaseFeaturesExtractor
from torch import nn

WIDTH = 64


class ToolScorer(BaseFeaturesExtractor):
    """Gives a logit for each action, followed by the value of the state."""

    def __init__(self, space):
        actions, described = space["tools"].shape
        super().__init__(space, features_dim=actions + 1)
        tool = described + space["history"].shape[1]
        overall = 2 * WIDTH + space["request"].shape[0] + space["progress"].shape[0]
        self.read_tool = nn.Sequential(*layer(tool), *layer(WIDTH))
        self.read_state = nn.Sequential(*layer(overall))
        self.score = nn.Sequential(*layer(2 * WIDTH), nn.Linear(WIDTH, 1))
        self.value = nn.Sequential(*layer(WIDTH), nn.Linear(WIDTH, 1))

    def forward(self, seen):
        # Most slots are empty, so work on the filled ones alone.
        filled = seen["tools"][..., 0] > 0
        owner = filled.nonzero()[:, 0]
        history = seen["history"][filled]
        tools = self.read_tool(torch.cat([seen["tools"][filled], history], -1))
        # Two summaries: of the tools that have succeeded, and of the rest.
        done = history[:, :1]
        parts = torch.cat([tools * done, tools * (1 - done)], -1)
        sums = parts.new_zeros(len(filled), 2 * WIDTH).index_add(0, owner, parts)
        state = self.read_state(torch.cat([sums / 4, seen["request"], seen["progress"]], -1))
        scores = self.score(torch.cat([tools, state[owner]], -1))[:, 0]
        logits = scores.new_zeros(filled.shape).masked_scatter(filled, scores)
        return torch.cat([logits, self.value(state)], -1)


def layer(inputs):
    return nn.Linear(inputs, WIDTH), nn.LayerNorm(WIDTH), nn.ReLU()


class Columns(nn.Module):
    def __init__(self, columns):
        super().__init__()
        self.columns = columns

    def forward(self, features):
        return features[:, self.columns]


class ToolPolicy(MaskableMultiInputActorCriticPolicy):
    def __init__(self, *args, **kwargs):
        own = {"features_extractor_class": ToolScorer, "net_arch": [], "ortho_init": False}
        super().__init__(*args, **kwargs | own)
        # The usual heads have weights for each slot, which is what the scorer avoids.
        self.action_net = Columns(slice(None, -1))
        self.value_net = Columns(slice(-1, None))
