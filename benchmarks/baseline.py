"""The plain way to serve the same weights: eager float32 torch, IndexFlatIP, one FastAPI route."""

from pathlib import Path

import faiss
import numpy as np
import typer
import uvicorn
from fastapi import FastAPI, UploadFile

from hpm_reid.model import Model, images
from hpm_reid.model.engines.eager import EagerEngine, load_network

TOP_K = 10
NEAREST_CROPS = 100


def main(model: str, gallery: Path, port: int = 8001) -> None:
    """`gallery` is an .npz file of `embeddings` and `identities`."""
    network = load_network(Model.load(model))
    engine, size = EagerEngine(network), network.architecture
    with np.load(gallery) as arrays:
        embeddings, identities = arrays["embeddings"], arrays["identities"]
    index = faiss.IndexFlatIP(embeddings.shape[1])
    index.add(embeddings)
    app = FastAPI()

    @app.post("/search")
    def search(image: UploadFile) -> dict[str, float]:
        embedding = engine.embed(images.read([image.file.read()], size.height, size.width))
        [similarities], [rows] = index.search(embedding, min(NEAREST_CROPS, index.ntotal))
        best: dict[str, float] = {}
        for similarity, row in zip(similarities, rows, strict=True):
            best.setdefault(str(identities[row]), float(similarity))
        return dict(list(best.items())[:TOP_K])

    uvicorn.run(app, port=port, log_level="warning")


if __name__ == "__main__":
    typer.run(main)
