package org.rowhome.webapi.http;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import org.apache.catalina.connector.ClientAbortException;
import org.rowhome.ingest.error.InputException;
import org.rowhome.ingest.error.OptionException;
import org.rowhome.renderer.gl.GlUnavailableException;
import org.rowhome.webapi.library.DataFolder;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.TypeMismatchException;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.HttpStatusCode;
import org.springframework.http.ProblemDetail;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import org.springframework.web.context.request.WebRequest;
import org.springframework.web.servlet.mvc.method.annotation.ResponseEntityExceptionHandler;

/** Turns every failure into an RFC 9457 problem. */
@RestControllerAdvice
class Problems extends ResponseEntityExceptionHandler {
    private static final Logger LOG = LoggerFactory.getLogger(Problems.class);

    private final DataFolder data;

    Problems(DataFolder data) {
        this.data = data;
    }

    @ExceptionHandler
    ResponseEntity<Object> badOption(OptionException e) {
        return badParameter(e.option(), data.withoutPaths(e.getMessage()));
    }

    @Override
    protected ResponseEntity<Object> handleTypeMismatch(
            TypeMismatchException e, HttpHeaders headers, HttpStatusCode status, WebRequest request) {
        return badParameter(
                String.valueOf(e.getPropertyName()),
                e.getPropertyName() + ": expected a whole number, not '" + e.getValue() + "'");
    }

    @ExceptionHandler
    ResponseEntity<Object> badInput(InputException e) {
        return problem(HttpStatus.UNPROCESSABLE_CONTENT, data.withoutPaths(e.getMessage()));
    }

    @ExceptionHandler
    ResponseEntity<Object> noOpenGl(GlUnavailableException e) {
        return problem(HttpStatus.SERVICE_UNAVAILABLE, String.valueOf(e.getMessage()));
    }

    @ExceptionHandler
    ResponseEntity<Object> brokenOff(ClientAbortException e) {
        return problem(HttpStatus.BAD_REQUEST, "the request was broken off");
    }

    @ExceptionHandler
    ResponseEntity<Object> noStorage(IOException e) {
        return problem(
                HttpStatus.INSUFFICIENT_STORAGE,
                "the service could not store it: " + data.withoutPaths(e.getMessage()));
    }

    @ExceptionHandler
    ResponseEntity<Object> fault(Exception e, HttpServletRequest request) {
        LOG.error("Could not answer {}?{}", request.getRequestURI(), request.getQueryString(), e);
        return problem(HttpStatus.INTERNAL_SERVER_ERROR, "the service failed; its log has the cause");
    }

    private static ResponseEntity<Object> badParameter(String name, String detail) {
        ProblemDetail problem = ProblemDetail.forStatusAndDetail(HttpStatus.BAD_REQUEST, detail);
        problem.setProperty("parameter", name);
        return ResponseEntity.badRequest().body(problem);
    }

    private static ResponseEntity<Object> problem(HttpStatus status, String detail) {
        return ResponseEntity.status(status).body(ProblemDetail.forStatusAndDetail(status, detail));
    }
}
