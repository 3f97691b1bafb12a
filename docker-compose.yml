# `docker compose up` serves on the processor, and `docker compose up gpu` on an NVIDIA GPU.
# `docker compose up proxy` starts three replicas behind a proxy, with their index in Milvus.
name: hpm-reid

x-service: &service
  build: .
  ports: ["127.0.0.1:8000:8000"]
  depends_on:
    database: {condition: service_healthy}
  restart: unless-stopped
  # Longer than the service takes to finish its requests.
  stop_grace_period: 30s
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-environment: &environment
  HPM_API_KEY: "${HPM_API_KEY:?make a key with: echo HPM_API_KEY=$$(openssl rand -hex 32) >> .env}"
  HPM_DATABASE_URL: postgresql://hpm@database/hpm
  # Outside the URL, a password needs no escaping.
  PGPASSWORD: &password "${POSTGRES_PASSWORD:?make one with: echo POSTGRES_PASSWORD=$$(openssl rand -hex 32) >> .env}"

services:
  cpu:
    <<: *service
    environment: {<<: *environment, HPM_DEVICE: cpu}

  gpu:
    <<: *service
    profiles: [gpu]
    environment: {<<: *environment, HPM_DEVICE: cuda}
    deploy:
      resources:
        reservations:
          devices: [{driver: nvidia, count: 1, capabilities: [gpu]}]

  proxy:
    image: haproxy:lts
    profiles: [cluster]
    ports: ["127.0.0.1:8000:8000"]
    volumes: ["./deploy/haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro"]
    depends_on: [replica]
    restart: unless-stopped

  replica:
    <<: *service
    profiles: [cluster]
    ports: []
    environment: {<<: *environment, HPM_DEVICE: cpu, HPM_INDEX_URL: "http://milvus:19530"}
    deploy: {replicas: 3}
    depends_on:
      database: {condition: service_healthy}
      milvus: {condition: service_healthy}

  # It asks for no password, so it publishes no port.
  milvus:
    image: milvusdb/milvus:v2.6.11
    profiles: [cluster]
    command: [milvus, run, standalone]
    environment:
      DEPLOY_MODE: STANDALONE
      COMMON_STORAGETYPE: local
      ETCD_USE_EMBED: "true"
      ETCD_DATA_DIR: /var/lib/milvus/etcd
    security_opt: ["seccomp:unconfined"]
    volumes: ["milvus:/var/lib/milvus"]
    healthcheck:
      test: [CMD, curl, --fail, "http://127.0.0.1:9091/healthz"]
      interval: 5s
      start_period: 2m
    restart: unless-stopped

  database:
    image: postgres:17
    environment:
      POSTGRES_USER: hpm
      POSTGRES_PASSWORD: *password
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=hpm]
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  database:
  milvus:
