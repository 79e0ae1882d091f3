package org.rowhome.webapi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class ServiceSettingsTest {
    private static ServiceSettings settings(String host, @Nullable String token) {
        return new ServiceSettings(host, 0, token, Path.of("unused"), null, List.of(), List.of());
    }

    @Test
    void onlyLoopbackGoesWithoutAToken() {
        assertThat(settings("::1", null).checkedAddress().isLoopbackAddress()).isTrue();
        assertThatThrownBy(settings("0.0.0.0", null)::checkedAddress).hasMessageContaining("needs a token");
        assertThatThrownBy(settings("0.0.0.0", "")::checkedAddress).hasMessageContaining("at least 16");
        assertThat(settings("0.0.0.0", "sixteen-letters-long").checkedAddress().isAnyLocalAddress())
                .isTrue();
    }
}
