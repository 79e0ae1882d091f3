package org.rowhome.webapi;

import java.nio.file.Path;
import java.util.List;
import org.rowhome.renderer.Studio;
import org.springframework.boot.Banner;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.Bean;

/** Starts and stops the service. */
public final class Service implements AutoCloseable {
    private final ConfigurableApplicationContext context;

    @SpringBootApplication(proxyBeanMethods = false)
    static class Application {
        @Bean
        Studio studio() {
            return new Studio();
        }
    }

    /** Listens on loopback; port 0 takes any that is free. */
    public Service(int port, Path data, List<Path> cities) {
        SpringApplication application = new SpringApplication(Application.class);
        application.setBannerMode(Banner.Mode.OFF);
        application.addInitializers(
                starting -> starting.getBeanFactory().registerSingleton("cityLibrary", new CityLibrary(data, cities)));
        context = application.run("--spring.config.location=classpath:/config/service.yaml", "--server.port=" + port);
    }

    public String address() {
        return "http://127.0.0.1:" + context.getEnvironment().getProperty("local.server.port");
    }

    @Override
    public void close() {
        context.close();
    }
}
