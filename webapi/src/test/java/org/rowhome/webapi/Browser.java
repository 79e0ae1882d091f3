package org.rowhome.webapi;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.logging.Level;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.remote.RemoteWebDriver;
import org.rowhome.ingest.testing.TestFiles;

/** The machine's own Chromium, headless and kept off the network. Selenium's driver manager is never run. */
final class Browser implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final ChromeDriverService chromedriver;
    private final RemoteWebDriver driver;

    Browser(int width, int height, Path downloads) throws IOException {
        ChromeOptions options = new ChromeOptions()
                .setBinary(onPath("chromium"))
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--disable-dev-shm-usage",
                        "--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE 127.0.0.1")
                .setExperimentalOption(
                        "mobileEmulation",
                        Map.of(
                                "deviceMetrics",
                                Map.of(
                                        "width",
                                        width,
                                        "height",
                                        height,
                                        "pixelRatio",
                                        1,
                                        "touch",
                                        false,
                                        "mobile",
                                        false)))
                .setExperimentalOption(
                        "prefs",
                        Map.of(
                                "download.default_directory",
                                downloads.toString(),
                                "profile.default_content_setting_values.automatic_downloads",
                                1));
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        options.setCapability("goog:loggingPrefs", Map.of("browser", "ALL"));
        chromedriver = new ChromeDriverService.Builder()
                .usingDriverExecutable(onPath("chromedriver"))
                .usingAnyFreePort()
                .withTimeout(PATIENCE)
                .build();
        chromedriver.start();
        driver = new RemoteWebDriver(chromedriver.getUrl(), options, false);
    }

    private static File onPath(String program) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> new File(folder, program))
                .filter(File::canExecute)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException(program + " is not on the PATH"));
    }

    void open(String url) {
        driver.get(url);
    }

    void reload() {
        driver.navigate().refresh();
    }

    String address() {
        return driver.getCurrentUrl();
    }

    WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    /** To whatever has the focus. */
    void type(CharSequence... keys) {
        new Actions(driver).sendKeys(keys).perform();
    }

    Object evaluate(String expression) {
        return driver.executeScript("const $ = (selector) => document.querySelector(selector); return " + expression);
    }

    void await(String expression) throws InterruptedException {
        await(expression, () -> Boolean.TRUE.equals(evaluate("Boolean(" + expression + ")")));
    }

    void await(String what, BooleanSupplier done) throws InterruptedException {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!done.getAsBoolean()) {
            assertThat(errors()).as("the console, while waiting for %s", what).isEmpty();
            assertThat(System.nanoTime() < deadline).as(what).isTrue();
            Thread.sleep(100);
        }
    }

    /** Until every tile on the map has come, and has this in its address. */
    void awaitTiles(String part) throws InterruptedException {
        await(
                "$('.leaflet-tile') && !$('.leaflet-zoom-anim, .leaflet-pan-anim') && [...document.querySelectorAll('.leaflet-tile')].every((tile) => tile.complete && tile.naturalWidth === 256 && tile.src.includes('"
                        + part + "'))");
    }

    /** What the console has shown since it was last asked. */
    List<String> errors() {
        return driver.manage().logs().get("browser").getAll().stream()
                .filter(entry -> entry.getLevel().intValue() >= Level.WARNING.intValue())
                .map(LogEntry::getMessage)
                .toList();
    }

    /** For people to look at, in {@code webapi/target/screenshots}. */
    void screenshot(String name) throws IOException {
        Path folder = Files.createDirectories(TestFiles.inProject("webapi/target/screenshots"));
        Files.write(folder.resolve(name + ".png"), driver.getScreenshotAs(OutputType.BYTES));
    }

    @Override
    public void close() {
        driver.quit();
        chromedriver.stop();
    }
}
