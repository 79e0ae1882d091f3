package org.rowhome.webapi;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.rowhome.ingest.testing.TestFiles;
import org.rowhome.webapi.testing.TestService;

class PageTest {
    private static final String TOKEN = "a-token-for-this-test";

    @TempDir
    static Path folder;

    private static TestService service;

    @BeforeAll
    static void start() throws IOException {
        service = new TestService(folder, "", TOKEN, List.of());
    }

    @AfterAll
    static void stop() {
        service.close();
    }

    private static void signIn(Browser browser, String view) throws InterruptedException {
        browser.open(service.address() + view);
        while (!browser.find("#token").isDisplayed()) {
            Thread.sleep(50);
        }
        assertThat(browser.errors()).singleElement().asString().contains("401");
        browser.type(TOKEN, Keys.ENTER);
        browser.awaitTiles("/sample/");
    }

    @Test
    void goesFromUploadToMapToSearchToDownload(@TempDir Path downloads) throws Exception {
        // A street's name is markup here, and must stay text.
        Path extract = Files.writeString(
                folder.resolve("my-corner.osm"),
                Files.readString(TestFiles.sample()).replace("Spruce Street", "Spruce &lt;img src=x&gt;"));
        try (Browser browser = new Browser(1280, 760, downloads)) {
            signIn(browser, "");
            browser.screenshot("map");
            browser.find("#open-cities").click();
            browser.await("$('#city-list img')?.naturalWidth");
            browser.find("#extract").sendKeys(extract.toString());
            browser.screenshot("upload");
            browser.await("$('#city-name').textContent === 'My Corner' && !$('#cities').open");

            browser.type("/", "spruce and 11th");
            browser.await("$('#places [role=option]')?.textContent.includes('11th')");
            assertThat(browser.find("#places").getText()).contains("<img src=x>");
            browser.screenshot("search");
            browser.type(Keys.ENTER);
            browser.await("$('.pin') && location.hash.includes('at=39.9463')");
            browser.type("e");
            browser.awaitTiles("yaw=135");
            browser.type(Keys.ENTER);
            browser.await("$('.building')?.textContent.includes('storey')");
            browser.screenshot("building");

            browser.find("#time").sendKeys(Keys.ARROW_RIGHT.toString().repeat(12));
            browser.awaitTiles("time=21:00");
            browser.find("#open-shot").click();
            browser.await("$('#preview').naturalWidth === 1280 && $('#print').ariaBusy === 'false'");
            browser.screenshot("shot");
            browser.find("#get-png").click();
            Path png = downloads.resolve("my-corner.png");
            browser.await("the download", () -> Files.exists(png));
            String asked = browser.find("#curl").getDomProperty("value").replaceAll(".*(/api/.*)'", "$1");
            assertThat(asked).contains("yaw=135", "time=21:00");
            assertThat(png)
                    .hasBinaryContent(service.get(asked, "Authorization", "Bearer " + TOKEN)
                            .bytes());

            browser.find("#get-gif").click();
            browser.await("the animation", () -> Files.exists(downloads.resolve("my-corner.gif")));
            assertThat(downloads.resolve("my-corner.gif"))
                    .content(StandardCharsets.ISO_8859_1)
                    .startsWith("GIF89a");

            browser.find("#get-glb").click();
            browser.await("the model", () -> Files.exists(downloads.resolve("my-corner.glb")));
            assertThat(downloads.resolve("my-corner.glb"))
                    .content(StandardCharsets.ISO_8859_1)
                    .startsWith("glTF");

            String address = browser.address();
            browser.reload();
            browser.awaitTiles("yaw=135&time=21:00");
            assertThat(browser.address().replaceAll("(at=[\\d.]{7})\\d+(,[-\\d.]{8})\\d+", "$1$2"))
                    .isEqualTo(address.replaceAll("(at=[\\d.]{7})\\d+(,[-\\d.]{8})\\d+", "$1$2"));
            assertThat(browser.errors()).isEmpty();
        }
    }

    @Test
    void fitsAPhone(@TempDir Path downloads) throws Exception {
        try (Browser browser = new Browser(375, 720, downloads)) {
            signIn(browser, "/#at=Spruce+and+11th");
            browser.screenshot("phone-map");
            assertThat(cutOff(browser)).isEqualTo(List.of());
            browser.find("#open-shot").click();
            browser.await("$('#preview').naturalWidth");
            browser.screenshot("phone-shot");
            assertThat(cutOff(browser)).isEqualTo(List.of());
            browser.type(Keys.ESCAPE);
            browser.find("#open-cities").click();
            browser.await("$('#city-list img')?.naturalWidth");
            browser.screenshot("phone-cities");
            assertThat(cutOff(browser)).isEqualTo(List.of());
            assertThat(browser.errors()).isEmpty();
        }
    }

    private static Object cutOff(Browser browser) {
        return browser.evaluate(
                "[...document.querySelectorAll('button, input, select')].filter((control) => { const box = control.getBoundingClientRect(); return box.left < 0 || box.right > innerWidth; }).map((control) => control.outerHTML)");
    }
}
