# One image for processors and NVIDIA GPUs: the wheels of torch and FAISS bring CUDA with them.
FROM python:3.14-slim AS build
COPY . /source
RUN python -m venv /opt/hpm-reid && /opt/hpm-reid/bin/pip install --no-cache-dir '/source[milvus]'

FROM python:3.14-slim
RUN useradd --uid 10001 --create-home hpm && install -d -o hpm -g hpm -m 700 /data
COPY --from=build /opt/hpm-reid /opt/hpm-reid
# Off loopback, the service starts only with HPM_API_KEY or HPM_API_KEY_FILE.
ENV PATH=/opt/hpm-reid/bin:$PATH HPM_HOST=0.0.0.0 HPM_PORT=8000 HPM_DATA_DIR=/data
USER 10001
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=5s --start-period=60s \
    CMD python -c "from urllib.request import urlopen; urlopen('http://127.0.0.1:$HPM_PORT/health')"
ENTRYPOINT ["hpm-reid"]
CMD ["serve"]
