package org.rowhome.webapi.http;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rowhome.renderer.shot.ShotOptions;
import org.rowhome.webapi.rules.Refusal;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseCookie;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Service")
class SessionController {
    record OptionJson(String name, String values, @Nullable String fallback, String help) {}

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

    @GetMapping("/api/v1/shot-options")
    @Operation(summary = "The shot options, with their values and defaults")
    List<OptionJson> shotOptions(@Takes(Parameters.NONE) Map<String, String> query) {
        return ShotOptions.OPTIONS.stream()
                .map(option -> new OptionJson(option.name(), option.label(), option.fallback(), option.help()))
                .toList();
    }
}
