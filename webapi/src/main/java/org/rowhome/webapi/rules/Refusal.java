package org.rowhome.webapi.rules;

import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.ProblemDetail;
import org.springframework.util.unit.DataSize;
import org.springframework.web.ErrorResponseException;

/** A request that is answered with an RFC 9457 problem. */
public final class Refusal extends ErrorResponseException {
    public Refusal(HttpStatus status, String detail) {
        super(status, ProblemDetail.forStatusAndDetail(status, detail), null);
    }

    /** Too much of something is going on, and the same request may succeed later. */
    public static Refusal busy(String detail, int retryAfterSeconds) {
        return new Refusal(HttpStatus.TOO_MANY_REQUESTS, detail).retryAfter(retryAfterSeconds);
    }

    public static Refusal tooLarge(String what, DataSize limit) {
        return new Refusal(HttpStatus.CONTENT_TOO_LARGE, what + " may have at most " + limit.toBytes() + " bytes");
    }

    public Refusal retryAfter(int seconds) {
        getHeaders().set(HttpHeaders.RETRY_AFTER, Integer.toString(seconds));
        return this;
    }
}
