# The gateway, with no models: it fetches them into /models on first use. See docs/deploying.md.
FROM python:3.11-slim-bookworm AS build
WORKDIR /src
COPY pyproject.toml README.md LICENSE ./
COPY brain brain
COPY gateway gateway
COPY web_demo web_demo
RUN python -m venv /opt/hearthvoice && /opt/hearthvoice/bin/pip install --no-cache-dir .

FROM python:3.11-slim-bookworm
# The embedded llama.cpp links to OpenMP. Debian keeps only the newest version, so a pin would soon fail.
# hadolint ignore=DL3008
RUN apt-get update && apt-get install -y --no-install-recommends libgomp1 && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --no-create-home --home-dir /tmp hearthvoice \
    && install -d -o 10001 -g 10001 /data /models
COPY --from=build /opt/hearthvoice /opt/hearthvoice
ENV PATH=/opt/hearthvoice/bin:$PATH \
    HEARTHVOICE_HOST=0.0.0.0 \
    HEARTHVOICE_PORT=8000 \
    HEARTHVOICE_DATA=/data \
    HEARTHVOICE_MODELS=/models \
    HEARTHVOICE_LOG_FORMAT=json
USER 10001:10001
WORKDIR /data
VOLUME ["/data", "/models"]
EXPOSE 8000
# The first start downloads the models. Unlike urllib, http.client takes no notice of a proxy set for that.
HEALTHCHECK --interval=10s --timeout=5s --start-period=30m \
    CMD ["python", "-c", "import http.client, os; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['HEARTHVOICE_PORT'])); c.request('GET', '/readyz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["hearthvoice"]
CMD ["serve"]
