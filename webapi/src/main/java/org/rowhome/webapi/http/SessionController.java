package org.rowhome.webapi.http;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Map;
import org.rowhome.webapi.rules.Refusal;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseCookie;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Service")
class SessionController {
    @PostMapping("/api/v1/session")
    @Operation(summary = "Trade the bearer token for a cookie, which a browser also sends for images")
    ResponseEntity<Void> signIn(HttpServletRequest request, @Takes(Parameters.NONE) Map<String, String> query) {
        String token = Guard.bearer(request)
                .filter(text -> text.matches(Guard.TOKEN_SHAPE))
                .orElseThrow(() -> new Refusal(HttpStatus.BAD_REQUEST, "send 'Authorization: Bearer TOKEN'"));
        boolean secure = String.valueOf(request.getHeader(HttpHeaders.ORIGIN)).startsWith("https:");
        ResponseCookie cookie = ResponseCookie.from(Guard.COOKIE, token)
                .path("/")
                .httpOnly(true)
                .sameSite("Strict")
                .secure(secure)
                .build();
        return ResponseEntity.noContent()
                .header(HttpHeaders.SET_COOKIE, cookie.toString())
                .build();
    }
}
