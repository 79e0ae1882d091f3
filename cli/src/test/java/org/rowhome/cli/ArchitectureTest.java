package org.rowhome.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Maven keeps the modules in order; these rules keep each library where it belongs. */
class ArchitectureTest {
    private static final JavaClasses MAIN = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .withImportOption(location -> !location.contains("/testing/") && !location.contains("Test"))
            .importPackages("org.rowhome");

    @ParameterizedTest
    @CsvSource({
        "org.geotools.., org.rowhome.ingest.projection..",
        "org.rowhome.ingest.osm.., org.rowhome.ingest..",
        "org.rowhome.ingest.tags.., org.rowhome.ingest..",
        "org.lwjgl.opengl.., org.rowhome.renderer.gl..",
        "org.springframework.., org.rowhome.webapi..",
        "picocli.., org.rowhome.cli.."
    })
    void isUsedOnlyAtHome(String library, String home) {
        noClasses()
                .that()
                .resideOutsideOfPackage(home)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .check(MAIN);
    }

    @Test
    void theCommandAndTheServiceKnowNoGeometryOrOpenGl() {
        noClasses()
                .that()
                .resideInAnyPackage("org.rowhome.cli..", "org.rowhome.webapi..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.locationtech..", "org.lwjgl..", "org.joml..")
                .check(MAIN);
    }
}
