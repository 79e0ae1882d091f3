package org.rowhome.webapi.http;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rowhome.webapi.rules.Refusal;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.web.filter.OncePerRequestFilter;
import org.springframework.web.servlet.HandlerExceptionResolver;

/**
 * Keeps strangers out. Without a token the service is for this machine alone, and the {@code Host} check defeats a
 * foreign name that resolves to it. With one, everything but the page's own files and the health check needs it. Either
 * way, a page from another origin is refused.
 */
@Order(Guard.ORDER)
public final class Guard extends OncePerRequestFilter {
    /** Before any filter that answers by itself. */
    static final int ORDER = 0;

    /** Long enough not to be guessed, and safe in a header and a cookie. */
    public static final String TOKEN_SHAPE = "[A-Za-z0-9._~+/=-]{16,512}";

    static final String COOKIE = "rowhome-token";
    private static final Pattern LOOPBACK_HOST = Pattern.compile("(?i)(localhost|127(\\.\\d{1,3}){3}|\\[::1])(:\\d+)?");
    private static final Pattern PUBLIC =
            Pattern.compile("/|/page/[a-z-]+\\.[a-z]+|/webjars/leaflet/dist/leaflet\\.(js|css)|/actuator/health");
    private static final String POLICY =
            "default-src 'self'; img-src 'self' data: blob:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'; base-uri 'none'";

    private final @Nullable String token;
    private final Supplier<HandlerExceptionResolver> problems;

    public Guard(@Nullable String token, Supplier<HandlerExceptionResolver> problems) {
        this.token = token;
        this.problems = problems;
    }

    /** A proxy on this machine passes on strangers' requests, so its headers and the name that was asked for count. */
    static boolean isLocal(HttpServletRequest request) throws UnknownHostException {
        return InetAddress.getByName(request.getRemoteAddr()).isLoopbackAddress()
                && LOOPBACK_HOST.matcher(host(request)).matches()
                && Stream.of("Forwarded", "X-Forwarded-For", "X-Real-IP", "Via")
                        .allMatch(name -> request.getHeader(name) == null);
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        response.setHeader("X-Content-Type-Options", "nosniff");
        response.setHeader("Content-Security-Policy", POLICY);
        Optional<Refusal> refusal = refusal(request);
        if (refusal.isPresent()) {
            problems.get().resolveException(request, response, null, refusal.get());
        } else {
            chain.doFilter(request, response);
        }
    }

    private Optional<Refusal> refusal(HttpServletRequest request) {
        if (token == null && !LOOPBACK_HOST.matcher(host(request)).matches()) {
            return Optional.of(new Refusal(
                    HttpStatus.FORBIDDEN,
                    "the Host header must be localhost or a loopback address, unless the service has a token"));
        }
        String origin = request.getHeader(HttpHeaders.ORIGIN);
        if (origin != null && !origin.replaceFirst("^https?://", "").equalsIgnoreCase(host(request))) {
            return Optional.of(
                    new Refusal(HttpStatus.FORBIDDEN, "a page from another Origin may not use this service"));
        }
        if (token == null || PUBLIC.matcher(request.getRequestURI()).matches() || carries(request, token)) {
            return Optional.empty();
        }
        Refusal refusal =
                new Refusal(HttpStatus.UNAUTHORIZED, "send the service's token as 'Authorization: Bearer TOKEN'");
        refusal.getHeaders().set(HttpHeaders.WWW_AUTHENTICATE, "Bearer");
        return Optional.of(refusal);
    }

    private static boolean carries(HttpServletRequest request, String token) {
        Stream<String> cookies = Stream.ofNullable(request.getCookies())
                .flatMap(Stream::of)
                .filter(cookie -> cookie.getName().equals(COOKIE))
                .map(Cookie::getValue);
        return Stream.concat(bearer(request).stream(), cookies)
                .anyMatch(offered -> MessageDigest.isEqual(
                        offered.getBytes(StandardCharsets.UTF_8), token.getBytes(StandardCharsets.UTF_8)));
    }

    static Optional<String> bearer(HttpServletRequest request) {
        return Optional.ofNullable(request.getHeader(HttpHeaders.AUTHORIZATION))
                .map(header -> header.replaceFirst("(?i)^Bearer +", ""));
    }

    private static String host(HttpServletRequest request) {
        return Objects.requireNonNullElse(request.getHeader(HttpHeaders.HOST), "");
    }
}
