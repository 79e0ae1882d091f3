package org.rowhome.webapi;

import java.net.Inet6Address;
import java.net.InetAddress;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.rowhome.citygen.Futures;
import org.rowhome.ingest.error.InputException;
import org.rowhome.ingest.error.OptionException;
import org.rowhome.ingest.fetch.FetchSettings;
import org.rowhome.webapi.drawing.Darkroom;
import org.rowhome.webapi.library.CityLibrary;
import org.rowhome.webapi.library.DataFolder;
import org.rowhome.webapi.library.Shelf;
import org.rowhome.webapi.rules.Limits;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.support.GenericApplicationContext;

/** A running service. Its cities open, and OpenGL warms up, while Spring starts. */
public final class Service implements AutoCloseable {
    private final InetAddress address;
    private final DataFolder data;
    private final ConfigurableApplicationContext context;
    private final CompletableFuture<CityLibrary> library = new CompletableFuture<>();

    /** Returns once it answers, and throws an {@link InputException} or {@link OptionException} if it cannot. */
    public Service(ServiceSettings settings) {
        address = settings.checkedAddress();
        if (settings.config() != null) {
            StartFailures.checkConfig(settings.config());
        }
        data = new DataFolder(settings.data());
        // It would take the second core from the cities, to prepare things that this service never uses.
        System.setProperty("spring.backgroundpreinitializer.ignore", "true");
        SpringApplication application = new SpringApplication(Wiring.class);
        application.setMainApplicationClass(Wiring.class);
        application.setDefaultProperties(StartFailures.UNLOGGED);
        application.addInitializers((GenericApplicationContext starting) -> register(starting, settings));
        try {
            context = application.run(arguments(settings));
        } catch (RuntimeException e) {
            data.close();
            throw StartFailures.explained(e, settings);
        }
        try {
            Futures.await(library);
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    /** Arguments outrank the environment and the config file, so neither can move the address that was checked. */
    private String[] arguments(ServiceSettings settings) {
        String overrides =
                settings.config() == null ? "" : ",file:" + settings.config().toAbsolutePath() + "[.yaml]";
        return new String[] {
            "--spring.config.location=classpath:/config/service.yaml" + overrides,
            "--server.address=" + address.getHostAddress(),
            "--server.port=" + settings.port(),
            "--server.tomcat.basedir=" + data.scratch().resolve("tomcat")
        };
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    private void register(GenericApplicationContext beans, ServiceSettings settings) {
        Binder config = Binder.get(beans.getEnvironment());
        Limits limits = config.bind("rowhome.limits", Limits.class).get();
        Shelf shelf = new Shelf(data, limits);
        FetchSettings fetching = fetchSettings(config);
        Darkroom darkroom = new Darkroom(limits);
        library.completeAsync(
                        () -> new CityLibrary(data, limits, shelf, fetching, settings.cities()),
                        work -> new Thread(work, "library").start())
                .thenAcceptAsync(opened -> darkroom.warmUp(
                        opened.open(opened.find(opened.list().getFirst().id()))));
        beans.registerBean(ServiceSettings.class, () -> settings);
        beans.registerBean(DataFolder.class, () -> data);
        beans.registerBean(Limits.class, () -> limits);
        beans.registerBean(Shelf.class, () -> shelf);
        beans.registerBean(Darkroom.class, () -> darkroom);
        beans.registerBean(CityLibrary.class, () -> Futures.await(library));
        // Before the graceful wait, which clients that watch a job would otherwise hold up.
        beans.addApplicationListener(event -> {
            if (event instanceof ContextClosedEvent) {
                library.thenAccept(CityLibrary::close);
            }
        });
    }

    /** As for {@code rowhome fetch}, but the config may name other servers and replies are kept in the data folder. */
    private FetchSettings fetchSettings(Binder config) {
        Map<String, String> values = new HashMap<>(System.getenv());
        values.putIfAbsent("ROWHOME_CACHE", data.root().toString());
        config.bind("rowhome.fetch.overpass", String.class).ifBound(url -> values.put("ROWHOME_OVERPASS", url));
        config.bind("rowhome.fetch.nominatim", String.class).ifBound(url -> values.put("ROWHOME_NOMINATIM", url));
        return FetchSettings.of(values);
    }

    public String address() {
        String host = address.isAnyLocalAddress()
                ? "127.0.0.1"
                : address instanceof Inet6Address
                        ? "[" + (address.isLoopbackAddress() ? "::1" : address.getHostAddress()) + "]"
                        : address.getHostAddress();
        return "http://" + host + ":" + context.getEnvironment().getProperty("local.server.port");
    }

    /** Lets the requests under way finish. */
    @Override
    public void close() {
        context.close();
        data.close();
    }
}
