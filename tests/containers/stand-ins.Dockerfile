# Imitations of the four official images, for a machine that can pull none. Each offers
# only what compose.yaml and deploy/Dockerfile use of the original.
ARG BASE

FROM ${BASE} AS debian
RUN apt-get update -qq && apt-get install -qqy --no-install-recommends wget

FROM debian AS nats
RUN apt-get install -qqy --no-install-recommends nats-server

FROM debian AS postgres
RUN mkdir -p /etc/postgresql-common \
    && echo "create_main_cluster = false" > /etc/postgresql-common/createcluster.conf \
    && DEBIAN_FRONTEND=noninteractive apt-get install -qqy --no-install-recommends postgresql \
    && ln -s /usr/lib/postgresql/*/bin/* /usr/local/bin/
ENV PGDATA=/var/lib/postgresql/data
COPY tests/containers/postgres-entrypoint /usr/local/bin/
STOPSIGNAL SIGINT
ENTRYPOINT ["postgres-entrypoint"]

FROM debian AS python
RUN apt-get install -qqy --no-install-recommends python3 python3-venv

# Debian's nginx is too old to resolve an upstream again.
FROM python AS nginx
COPY deploy/engage_launcher/conda.py /conda/
RUN python3 -m venv /tools && /tools/bin/pip install -q py-rattler \
    && /tools/bin/python /conda/conda.py /opt/nginx "nginx >=1.28" \
    && ln -s /opt/nginx/sbin/nginx /usr/local/sbin/
