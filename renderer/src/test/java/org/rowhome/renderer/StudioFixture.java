package org.rowhome.renderer;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;

/** Gives a class of tests one studio. */
abstract class StudioFixture {
    static Studio studio;

    @BeforeAll
    static void openStudio() {
        studio = new Studio();
    }

    @AfterAll
    static void closeStudio() {
        studio.close();
    }
}
