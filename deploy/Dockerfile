# The four images of compose.yaml, one target each. Every service runs the same one.
ARG PYTHON_IMAGE=python:3.11-slim-bookworm
# 1.27.3 or newer, to follow services as they scale.
ARG NGINX_IMAGE=nginx:1.28-alpine
ARG NATS_IMAGE=nats:2.11-alpine


# Dependencies come first, and alone, so that no other change fetches them again.
FROM ${PYTHON_IMAGE} AS needs
COPY pyproject.toml /
RUN python3 -c 'import tomllib; print(*tomllib.load(open("/pyproject.toml", "rb"))["project"]["dependencies"], sep="\n")' > /needs.txt


FROM ${PYTHON_IMAGE} AS packages
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1 PIP_ROOT_USER_ACTION=ignore
COPY --from=needs /needs.txt /source/
COPY constraints.txt /source/
# A container cannot write bytecode, and the official image comes without the standard library's.
RUN cd /source \
    && python3 -m pip install -q --target /tmp/uv -c constraints.txt uv \
    && /tmp/uv/bin/uv venv -q --no-cache --no-project --python python3 /opt/engage \
    && /tmp/uv/bin/uv pip install -q --no-cache --compile-bytecode --python /opt/engage \
        -c constraints.txt -r needs.txt \
    && python3 -m compileall -q -j0 -x '/(tests?|site-packages|idlelib|lib2to3)/' \
        "$(python3 -c 'import sysconfig; print(sysconfig.get_path("stdlib"))')" \
    && rm -r /tmp/uv


FROM packages AS build
WORKDIR /source
COPY deploy/engage_launcher/conda.py /conda/
RUN { /opt/engage/bin/python /conda/conda.py /opt/tools minio-server "nodejs 24.*" \
        || { cat /opt/tools.error; exit 1; }; } \
    && rm -rf /opt/packages /opt/tools/include /root/.cache \
    && python3 -m pip install -q --target /opt/hatchling -c constraints.txt hatchling
ENV PATH=/opt/tools/bin:$PATH
COPY package.json package-lock.json ./
RUN npm ci --no-audit --no-fund --no-update-notifier --cache /tmp/npm && rm -r /tmp/npm
COPY . .
# A new volume takes its owner from the folder that it is mounted on, so those are made here.
RUN PYTHONPATH=/opt/hatchling /opt/engage/bin/python -m hatchling build -t wheel -d /tmp/wheel \
    && python3 -m pip --python /opt/engage install -q --no-deps --no-warn-script-location \
        --root /out /tmp/wheel/*.whl \
    && mv /out/opt/engage/lib/python3*/site-packages/engage_launcher/bundle/web /web \
    && for folder in setup migrate gateway postgres nats minio $(ls services); do \
        install -d -o 10001 -g 10001 "/out/secrets/$folder"; done


FROM packages AS service
COPY --from=build /out /
USER 10001:10001
ENV PATH=/opt/engage/bin:$PATH HOME=/tmp PYTHONUNBUFFERED=1
EXPOSE 8000
ENTRYPOINT ["engage"]


# MinIO no longer publishes images, so this one holds conda-forge's build.
FROM ${PYTHON_IMAGE} AS minio
COPY --from=build /opt/tools/bin/minio /usr/local/bin/
RUN install -d -o 10001 -g 10001 /data
USER 10001:10001
ENV HOME=/tmp MINIO_BROWSER=off MINIO_UPDATE=off
CMD ["minio", "server", "--quiet", "/data"]


FROM ${NATS_IMAGE} AS nats
RUN mkdir -p /data && chown 10001:10001 /data
USER 10001:10001


# Its configuration is written on each start, by `engage secrets` or `engage gateway-config`.
FROM ${NGINX_IMAGE} AS gateway
COPY --from=build /web /srv/web
USER 10001:10001
EXPOSE 8080
# The image's own SIGQUIT would wait for every open socket.
STOPSIGNAL SIGTERM
ENTRYPOINT ["nginx", "-e", "stderr", "-c", "/run/engage/nginx.conf"]
