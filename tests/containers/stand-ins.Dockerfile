# Imitations of the four official images, for a machine that can pull none. They offer only
# what compose.yaml and deploy/Dockerfile use of the originals.
ARG BASE

# Stands in for Python and for NATS.
FROM ${BASE} AS debian
RUN apt-get update -qq -o Acquire::Languages=none \
    && DEBIAN_FRONTEND=noninteractive apt-get install -qqy --no-install-recommends \
        -o Dpkg::Options::=--force-unsafe-io python3-pip nats-server wget >/dev/null \
    && rm -rf /var/lib/apt/lists /var/cache/apt

# Stands in for PostgreSQL and for nginx. Debian's nginx is too old to resolve an upstream again.
FROM debian AS servers
COPY deploy/engage_launcher/conda.py tests/containers/postgres-entrypoint /usr/local/bin/
RUN python3 -m pip install -q --no-cache-dir --root-user-action=ignore --target /tmp/rattler py-rattler \
    && PYTHONPATH=/tmp/rattler python3 /usr/local/bin/conda.py /opt/servers "postgresql 18.*" "nginx >=1.28" \
    && rm -rf /tmp/rattler /opt/packages /opt/servers/include /root/.cache \
    && useradd --system postgres \
    && install -d -o postgres /var/lib/postgresql
ENV PATH=$PATH:/opt/servers/bin:/opt/servers/sbin PGDATA=/var/lib/postgresql/data
STOPSIGNAL SIGINT
ENTRYPOINT ["postgres-entrypoint"]
