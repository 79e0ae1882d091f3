package org.rowhome.webapi.http;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rowhome.renderer.shot.ShotOptions;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Pictures")
class ShotOptionsController {
    record OptionJson(String name, String values, @Nullable String fallback, String help) {}

    @GetMapping("/api/v1/shot-options")
    @Operation(summary = "The shot options, with their values and defaults")
    List<OptionJson> shotOptions(@Takes(Parameters.NONE) Map<String, String> query) {
        return ShotOptions.OPTIONS.stream()
                .map(option -> new OptionJson(option.name(), option.label(), option.fallback(), option.help()))
                .toList();
    }
}
