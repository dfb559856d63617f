"""Error handlers: each answers with a sentence in the visitor's language."""

import sqlite3

from flask import Flask, Response, make_response, render_template, request
from flask_wtf.csrf import CSRFError
from sqlalchemy.exc import DBAPIError
from werkzeug.exceptions import HTTPException

from workshop.games.contract import Refusal
from workshop.store.database import db
from workshop.store.log import Stale
from workshop.store.opening import storage_error_key
from workshop.web import t
from workshop.web.forms import Invalid

HTTP_TEXTS = {
    403: "errors.forbidden",
    404: "errors.not_found",
    413: "errors.too_large",
    421: "errors.wrong_host",
    429: "errors.too_fast",
    500: "errors.unexpected",
}


def install(app: Flask) -> None:
    @app.errorhandler(Refusal)
    def refused(refusal: Refusal) -> Response:
        response = failure(t.say(refusal.phrase), 409 if isinstance(refusal, Stale) else 422)
        if isinstance(refusal, Invalid):
            response.headers["X-Field"] = refusal.field
        return response

    @app.errorhandler(CSRFError)
    def forged(_: CSRFError) -> Response:
        return failure(t("errors.csrf"), 400)

    @app.errorhandler(HTTPException)
    def http(error: HTTPException) -> Response:
        status = error.code or 500
        megabytes = (request.max_content_length or 0) // 2**20
        return failure(t(HTTP_TEXTS.get(status, "errors.bad_request"), limit=megabytes), status)

    @app.errorhandler(DBAPIError)
    @app.errorhandler(sqlite3.Error)
    def not_saved(error: Exception) -> Response:
        key = storage_error_key(error)
        if key is None:
            raise error
        app.logger.error("The database refused: %s", getattr(error, "orig", error))
        db.session.rollback()
        return failure(t(key), 503)


def failure(sentence: str, status: int) -> Response:
    """htmx swaps nothing on a failure: the page shows the sentence, and keeps what was typed."""
    if request.headers.get("HX-Request") or status == 421:
        return Response(sentence, status, mimetype="text/plain")
    return make_response(render_template("failure.html", sentence=sentence), status)
