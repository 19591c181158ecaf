FROM python:3.13-slim

WORKDIR /src
COPY requirements.txt .
RUN pip install --no-cache-dir --requirement requirements.txt
COPY . .
RUN pip install --no-cache-dir --no-deps . && useradd --create-home pipeyard

USER pipeyard
WORKDIR /home/pipeyard
ENV PIPEYARD_PRODUCTION=1 PYTHONUNBUFFERED=1
EXPOSE 8000
CMD ["pipeyard", "web", "--host", "0.0.0.0"]
