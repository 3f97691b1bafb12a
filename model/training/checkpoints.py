"""The state of a run on disk. A kill at any moment leaves the last whole checkpoint."""

import os
import pickle
from dataclasses import dataclass
from pathlib import Path

import torch

from ..errors import BadRecipe


@dataclass(frozen=True)
class Checkpoint:
    path: Path
    run: str
    """A digest of the recipe and the data: only the same run may go on from here."""
    module: torch.nn.Module
    optimizer: torch.optim.Optimizer

    def restore(self) -> tuple[int, float]:
        """Load the state, if there is one, and return the steps and seconds that it has taken."""
        if not self.path.exists():
            return 0, 0
        try:
            state = torch.load(self.path, map_location="cpu", weights_only=True)
        except RuntimeError, EOFError, LookupError, ValueError, pickle.UnpicklingError:
            state = None
        if not isinstance(state, dict) or state.get("run") != self.run:
            raise BadRecipe(
                f"{self.path} is damaged, or comes from another recipe or other crops; "
                "delete it or choose another output folder"
            )
        self.module.load_state_dict(state["module"])
        self.optimizer.load_state_dict(state["optimizer"])
        return state["steps"], state.get("seconds", 0)

    def save(self, steps: int, seconds: float) -> None:
        state = {
            "run": self.run,
            "steps": steps,
            "seconds": seconds,
            "module": self.module.state_dict(),
            "optimizer": self.optimizer.state_dict(),
        }
        partial = self.path.with_suffix(".partial")
        partial.parent.mkdir(parents=True, exist_ok=True)
        with partial.open("wb") as file:
            torch.save(state, file)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(self.path)
