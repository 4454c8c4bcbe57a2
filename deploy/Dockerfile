# Every image of compose.yaml, one target each. They share one build of the wheel.
ARG PYTHON_IMAGE=python:3.11-slim-bookworm
# 1.27.3 or newer, to follow services as they scale.
ARG NGINX_IMAGE=nginx:1.28-alpine
ARG NATS_IMAGE=nats:2.11-alpine


FROM ${NATS_IMAGE} AS nats
# A new volume takes its owner from the folder that it is mounted on.
RUN mkdir -p /data && chown 10001:10001 /data
USER 10001:10001


FROM ${PYTHON_IMAGE} AS tools
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
COPY constraints.txt /source/
RUN python3 -m venv /tools && /tools/bin/pip install -c /source/constraints.txt py-rattler
COPY deploy/engage_launcher/conda.py /conda/
RUN /tools/bin/python /conda/conda.py /opt/minio minio-server || { cat /opt/minio.error; exit 1; }
RUN /tools/bin/python /conda/conda.py /opt/node "nodejs 24.*" || { cat /opt/node.error; exit 1; }


# MinIO no longer publishes images, so this one holds conda-forge's build.
FROM ${PYTHON_IMAGE} AS minio
COPY --from=tools /opt/minio/bin/minio /usr/local/bin/
RUN mkdir -p /data && chown 10001:10001 /data
USER 10001:10001
ENV HOME=/tmp MINIO_BROWSER=off MINIO_UPDATE=off
CMD ["minio", "server", "--quiet", "/data"]


FROM tools AS build
ENV PATH=/opt/node/bin:$PATH
WORKDIR /source
# Dependencies first, so that a change to the code does not fetch them again.
COPY package.json package-lock.json ./
RUN npm ci --no-audit --no-fund
COPY pyproject.toml ./
RUN python3 -m venv /opt/engage \
    && python3 -c 'import tomllib; print(*tomllib.load(open("pyproject.toml", "rb"))["project"]["dependencies"], sep="\n")' > /tmp/needs \
    && /opt/engage/bin/pip install -c constraints.txt -r /tmp/needs
COPY . .
ARG ENGAGE_TRUSTED_PROXIES
RUN /opt/engage/bin/pip install --no-deps . \
    && mkdir /gateway \
    && /opt/engage/bin/engage gateway-config > /gateway/nginx.conf \
    && cp -r /opt/engage/lib/python3*/site-packages/engage_launcher/bundle/web /gateway/web \
    && for folder in setup migrate postgres nats minio $(ls services); do mkdir -p "/secrets/$folder"; done


FROM ${NGINX_IMAGE} AS gateway
COPY --from=build /gateway/nginx.conf /etc/nginx/nginx.conf
COPY --from=build /gateway/web /srv/web
USER 10001:10001
EXPOSE 8080
# The image's own SIGQUIT would wait for every open socket.
STOPSIGNAL SIGTERM
ENTRYPOINT ["nginx", "-e", "stderr", "-c", "/etc/nginx/nginx.conf"]


FROM ${PYTHON_IMAGE} AS service
COPY --from=build /opt/engage /opt/engage
COPY --from=build --chown=10001:10001 /secrets /secrets
USER 10001:10001
ENV PATH=/opt/engage/bin:$PATH HOME=/tmp PYTHONUNBUFFERED=1
EXPOSE 8000
ENTRYPOINT ["engage"]
