FROM node:22-trixie-slim AS node

FROM python:3.13-slim-trixie AS build
COPY --from=node /usr/local/bin/node /usr/local/bin/
COPY --from=node /usr/local/lib/node_modules/npm /usr/local/lib/node_modules/npm
RUN ln -s ../lib/node_modules/npm/bin/npm-cli.js /usr/local/bin/npm \
    && pip install --no-cache-dir "uv>=0.13,<0.14"
ENV UV_PROJECT_ENVIRONMENT=/opt/liarsdice UV_COMPILE_BYTECODE=1 UV_LINK_MODE=copy
WORKDIR /source
# The dependencies first, so that their layer outlives changes to the code.
COPY pyproject.toml uv.lock ./
RUN uv sync --frozen --no-dev --no-install-project
COPY . .
RUN uv sync --frozen --no-dev --no-editable

FROM python:3.13-slim-trixie
# For backup, restore and dbshell. Keep its major version equal to the server's.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends postgresql-client-17 \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --create-home --uid 10001 liarsdice
COPY --from=build /opt/liarsdice /opt/liarsdice
ENV PATH=/opt/liarsdice/bin:$PATH PYTHONUNBUFFERED=1
USER 10001
WORKDIR /home/liarsdice
EXPOSE 8000
ENTRYPOINT ["liarsdice"]
CMD ["web", "--host", "0.0.0.0"]
