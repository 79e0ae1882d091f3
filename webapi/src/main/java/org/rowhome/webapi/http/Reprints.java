package org.rowhome.webapi.http;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.rowhome.webapi.drawing.PrintCache;
import org.rowhome.webapi.library.CityLibrary;
import org.rowhome.webapi.library.Entry;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.web.context.request.ServletWebRequest;
import org.springframework.web.filter.OncePerRequestFilter;
import org.springframework.web.filter.ServerHttpObservationFilter;

/** Answers from the picture cache without going through Spring MVC, which would take most of such a request's time. */
@Component
@Order(Guard.ORDER + 1)
class Reprints extends OncePerRequestFilter {
    private static final Pattern PICTURE = Pattern.compile(CityController.PATH + "/([^/]+)/.+\\.(png|gif)");

    private final CityLibrary library;
    private final PrintCache prints;

    Reprints(CityLibrary library, PrintCache prints) {
        this.library = library;
        this.prints = prints;
    }

    static PrintCache.Key key(Entry city, HttpServletRequest request) {
        return new PrintCache.Key(
                city, request.getRequestURI() + "?" + Objects.requireNonNullElse(request.getQueryString(), ""));
    }

    /** A 304 if the client has it already. */
    static void send(PrintCache.Print print, String extension, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        response.setHeader(HttpHeaders.CACHE_CONTROL, "no-cache, private");
        if (!new ServletWebRequest(request, response).checkNotModified(print.etag())) {
            response.setContentType("image/" + extension);
            response.setContentLength(print.bytes().length);
            response.getOutputStream().write(print.bytes());
        }
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        Matcher path = PICTURE.matcher(request.getRequestURI());
        Optional<PrintCache.Print> print = request.getMethod().equals("GET") && path.matches()
                ? library.lookUp(path.group(1)).flatMap(city -> prints.kept(key(city, request)))
                : Optional.empty();
        if (print.isPresent()) {
            ServerHttpObservationFilter.findObservationContext(request)
                    .ifPresent(metrics -> metrics.setPathPattern("cached picture"));
            send(print.get(), path.group(2), request, response);
        } else {
            chain.doFilter(request, response);
        }
    }
}
