package org.rowhome.webapi.http;

import java.io.IOException;
import java.io.Writer;
import java.util.Map;
import java.util.TreeMap;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ErrorReportValve;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import tools.jackson.databind.json.JsonMapper;

/** Answers with a problem where Tomcat refuses a request before the service sees it. */
public final class ProblemValve extends ErrorReportValve {
    @Override
    protected void report(Request request, Response response, @Nullable Throwable cause) {
        HttpStatus status = HttpStatus.resolve(response.getStatus());
        if (status == null || !status.isError() || response.getContentWritten() > 0 || !response.setErrorReported()) {
            return;
        }
        String detail = status == HttpStatus.BAD_REQUEST
                ? "the request line or a header is malformed or too long; percent-encode spaces and non-ASCII letters in a URL"
                : "the request was refused";
        response.setContentType(MediaType.APPLICATION_PROBLEM_JSON_VALUE);
        try {
            Writer body = response.getReporter();
            if (body != null) {
                body.write(new JsonMapper()
                        .writeValueAsString(new TreeMap<>(Map.of(
                                "detail", detail, "status", status.value(), "title", status.getReasonPhrase()))));
                response.finishResponse();
            }
        } catch (IOException clientHasGone) {
            getContainer().getLogger().debug("Could not send a problem", clientHasGone);
        }
    }
}
