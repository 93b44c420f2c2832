"""Serving the API with gunicorn and gevent."""
