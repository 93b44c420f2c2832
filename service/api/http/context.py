"""The settings and the database of the app that is answering, and the fields of its stored lists."""

from flask import current_app

from service.database import Database
from service.settings import Settings


def settings() -> Settings:
    found: Settings = current_app.extensions["settings"]
    return found


def database() -> Database:
    found: Database = current_app.extensions["database"]
    return found
