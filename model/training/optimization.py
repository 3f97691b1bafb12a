"""How fast each parameter learns at each step."""

import math
from typing import Any

import torch
from timm.models import group_parameters

from .objective import Objective
from .recipe import Optimizer, at


def build_optimizer(objective: Objective, options: Optimizer) -> torch.optim.Optimizer:
    """Each group holds its `peak` rate, which `set_rates` scales."""
    backbone = objective.network.backbone
    layers = group_parameters(backbone, backbone.group_matcher(coarse=False), reverse=True)
    top = max(layers.values())
    groups: dict[tuple[float, float], list[torch.nn.Parameter]] = {}
    for full_name, parameter in objective.named_parameters():
        name, peak = full_name.removeprefix("network.backbone."), options.head_rate
        if name in layers:
            if name.startswith(options.frozen):
                parameter.requires_grad_(False)
                continue
            # The topmost layer is a final norm, or the last block itself.
            peak = options.backbone_rate * options.layer_decay ** max(0, top - 1 - layers[name])
        decay = options.weight_decay if parameter.ndim > 1 else 0
        groups.setdefault((peak, decay), []).append(parameter)
    settings: list[dict[str, Any]] = [
        {"params": members, "peak": peak, "weight_decay": decay}
        for (peak, decay), members in groups.items()
    ]
    if options.kind == "sgd":
        return torch.optim.SGD(settings, momentum=0.9)
    return torch.optim.AdamW(settings, fused=True)


def set_rates(optimizer: torch.optim.Optimizer, options: Optimizer, done: float) -> None:
    """Set every rate for the point where a share `done` of the run is behind."""
    fallen = (done - options.warm_up) / (1 - options.warm_up)
    if done < options.warm_up:
        share = done / options.warm_up
    elif options.schedule == "step":
        share = 1 if done < 2 / 3 else 0.1
    elif options.schedule == "linear":
        share = 1 - fallen
    else:
        share = (1 + math.cos(math.pi * fallen)) / 2
    for group in optimizer.param_groups:
        group["lr"] = share * group["peak"]


class Anchor:
    """Pulls a backbone back towards the weights that it has now, as hard as it is learning."""

    def __init__(self, backbone: torch.nn.Module, strengths: tuple[float, ...]) -> None:
        self._strengths = strengths
        self._start = {p: p.detach().clone() for p in backbone.parameters() if any(strengths)}

    @torch.no_grad()
    def pull(self, optimizer: torch.optim.Optimizer, done: float) -> None:
        for group in optimizer.param_groups:
            if held := [parameter for parameter in group["params"] if parameter in self._start]:
                starts = [self._start[parameter] for parameter in held]
                torch._foreach_lerp_(held, starts, group["lr"] * at(self._strengths, done))
