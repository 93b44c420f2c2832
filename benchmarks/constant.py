"""The least that a Flask view can do: the baseline for the cost of a request."""

from flask import Flask

app = Flask(__name__)


@app.post("/v1/legal-moves")
def constant():
    return {"legal_moves": []}
