"""The README of a model folder."""

from ..folder import Manifest


def card(manifest: Manifest) -> bytes:
    network, training, parity = manifest.architecture, manifest.training, manifest.int8_parity
    size = f"at {network.height} × {network.width}"
    purpose = "A person re-identification model for `hpm-reid serve --model`."
    rows: dict[str, object]
    if network.task == "parse":
        purpose = "A body parser, which cuts the `parts` streams of a gallery."
        rows = {"Network": f"a feature pyramid on `{network.backbone}`, {size}"}
    elif network.foreign:
        rows = {
            "Network": f"an imported graph, {size}",
            "Embedding": f"{network.dimensions} numbers",
        }
    else:
        rows = {
            "Network": f"HPM on `{network.backbone}`, {size}",
            "Embedding": f"{network.bins} bins of {network.bin_dimensions} numbers",
        }
    counts = (f"{training[what]:,} {what}" for what in ("crops", "identities") if what in training)
    rows |= {
        "Imported from": training.get("source"),
        "Started from": training.get("init"),
        "Taught by": training.get("teacher"),
        "Training data": " of ".join(counts),
        "Identities held out": training.get("held_out"),
        **{name: f"{figure:g}" for name, figure in manifest.metrics.items()},
        "Mean cosine of int8 to float32": parity and f"{parity.crops:.4f}",
        "Terms": manifest.license,
    }
    table = "".join(f"| {name} | {value} |\n" for name, value in rows.items() if value)
    return f"# {manifest.name}\n\n{purpose}\n\n| | |\n|---|---|\n{table}".encode()
