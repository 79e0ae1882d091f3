package org.rowhome.webapi;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.binder.MeterBinder;
import org.apache.catalina.Lifecycle;
import org.apache.coyote.ContinueResponseTiming;
import org.rowhome.renderer.gl.GlUnavailableException;
import org.rowhome.webapi.drawing.Darkroom;
import org.rowhome.webapi.drawing.PrintCache;
import org.rowhome.webapi.http.Guard;
import org.rowhome.webapi.http.ProblemValve;
import org.rowhome.webapi.launch.ViewerLauncher;
import org.rowhome.webapi.launch.ViewerSettings;
import org.rowhome.webapi.library.CityLibrary;
import org.rowhome.webapi.library.DataFolder;
import org.rowhome.webapi.rules.Limits;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.boot.tomcat.TomcatConnectorCustomizer;
import org.springframework.boot.tomcat.TomcatContextCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.core.env.Environment;
import org.springframework.web.servlet.HandlerExceptionResolver;

/** The beans that are not made by {@link Service} itself. */
@SpringBootApplication(proxyBeanMethods = false)
class Wiring {
    @Bean
    Guard guard(
            ServiceSettings settings,
            @Qualifier("handlerExceptionResolver") ObjectProvider<HandlerExceptionResolver> problems) {
        return new Guard(settings.token(), problems::getObject);
    }

    @Bean
    ViewerLauncher viewerLauncher(ServiceSettings settings, Environment environment, Limits limits, DataFolder data) {
        return new ViewerLauncher(
                settings.rowhome(),
                Binder.get(environment)
                        .bind("rowhome.viewer", ViewerSettings.class)
                        .get(),
                limits.viewers(),
                data);
    }

    @Bean
    PrintCache printCache(Limits limits) {
        return new PrintCache(limits.cache());
    }

    @Bean
    HealthIndicator opengl(Darkroom darkroom) {
        return () -> {
            try {
                return Health.up().withDetail("device", darkroom.device()).build();
            } catch (GlUnavailableException e) {
                return Health.down(e).build();
            }
        };
    }

    @Bean
    MeterBinder libraryMeters(ObjectProvider<CityLibrary> library) {
        return registry -> {
            Gauge.builder("rowhome.jobs.unfinished", () -> library.getObject().unfinishedJobs())
                    .register(registry);
            Gauge.builder("rowhome.cities", () -> library.getObject().list().size())
                    .register(registry);
        };
    }

    @Bean
    TomcatContextCustomizer problemsFromTomcat() {
        // Valves report from the last to the first, so this one comes before the stock HTML page.
        return context -> context.getParent().addLifecycleListener(event -> {
            if (event.getType().equals(Lifecycle.AFTER_START_EVENT)) {
                context.getParent().getPipeline().addValve(new ProblemValve());
            }
        });
    }

    /** A client that asks first is refused before it sends its upload. */
    @Bean
    TomcatConnectorCustomizer lateContinue() {
        return connector ->
                connector.setProperty("continueResponseTiming", ContinueResponseTiming.ON_REQUEST_BODY_READ.toString());
    }
}
