ARG BASE=python:3.13-slim

FROM ${BASE} AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
WORKDIR /source
COPY requirements/build.txt requirements/image.txt ./
RUN python3 -m venv /opt/build && /opt/build/bin/pip install --require-hashes -r build.txt
RUN python3 -m venv /opt/craps && /opt/craps/bin/pip install --require-hashes -r image.txt
COPY pyproject.toml README.md ./
COPY app app
COPY templates templates
COPY static static
# An isolated build would fetch a build backend that is not locked.
RUN /opt/build/bin/pip wheel --no-build-isolation --no-deps --no-index . \
    && /opt/craps/bin/pip install --no-deps --no-index craps-*.whl \
    && /opt/craps/bin/pip uninstall --yes pip setuptools

FROM ${BASE}
# Group 0 may write, for platforms that run an image under a user id of their own choice.
RUN useradd --uid 10001 --no-create-home --shell /usr/sbin/nologin craps \
    && install -d -o craps -g 0 -m 770 /data
COPY --from=build /opt/craps /opt/craps
WORKDIR /srv
COPY wsgi.py gunicorn.conf.py ./
ENV PATH=/opt/craps/bin:$PATH \
    PYTHONDONTWRITEBYTECODE=1 \
    PYTHONUNBUFFERED=1 \
    CRAPS_DATA_DIR=/data \
    SQLITE_TMPDIR=/data \
    PORT=8000
USER 10001
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=10s --start-period=15s CMD ["python3", "-c", "import http.client, os, sys; c = http.client.HTTPConnection('127.0.0.1', int(os.getenv('PORT') or 8000)); c.request('GET', os.getenv('SCRIPT_NAME', '') + '/healthz'); sys.exit(c.getresponse().status != 200)"]
CMD ["gunicorn", "wsgi:app"]
