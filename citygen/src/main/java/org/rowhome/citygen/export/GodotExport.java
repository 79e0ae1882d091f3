package org.rowhome.citygen.export;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.rowhome.citygen.Credit;
import org.rowhome.citygen.export.gltf.Colliders;
import org.rowhome.citygen.export.gltf.GltfFile;
import org.rowhome.citygen.export.gltf.Group;
import org.rowhome.citygen.export.gltf.GroupWriter;
import org.rowhome.citygen.export.gltf.Metres;
import org.rowhome.citygen.export.gltf.Sheets;
import org.rowhome.citygen.file.AtomicFile;
import org.rowhome.citygen.file.Folders;
import org.rowhome.citygen.file.Resources;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.City;

/** A Godot 4 project, described in {@code docs/exports.md}. */
public final class GodotExport {
    /** The scene that holds every block, from the project's folder. */
    public static final String CITY_SCENE = "rowhome_city/city.tscn";

    private static final String CITY_FOLDER = "rowhome_city";
    private static final List<String> STARTER_FILES =
            List.of("project.godot", "main.tscn", "pixel_view.gd", "walker.gd");

    private GodotExport() {}

    /** Replaces the city's folder whole, and adds the starter files only where they are missing: they are the user's. */
    public static void write(Selection selection, Detail detail, Path project) {
        Path staged = project.resolve("." + CITY_FOLDER + ".part");
        Folders.remove(staged);
        try {
            writeCity(selection, detail, staged);
            Folders.remove(project.resolve(CITY_FOLDER));
            Folders.move(staged, project.resolve(CITY_FOLDER));
        } finally {
            Folders.remove(staged);
        }
        for (String name : STARTER_FILES) {
            if (!Files.exists(project.resolve(name))) {
                Folders.save(
                        project.resolve(name), Resources.text("/godot/" + name).getBytes(StandardCharsets.UTF_8));
            }
        }
    }

    private static void writeCity(Selection selection, Detail detail, Path folder) {
        City city = selection.city();
        Sheets sheets = new Sheets(city.style());
        List<String> names = new ArrayList<>();
        List<Spot> doorsteps = new ArrayList<>();
        Folders.makeFor(folder.resolve("city.tscn"));
        Group.forEach(selection, detail, group -> {
            names.add(group.name());
            group.parts().stream()
                    .map(Group.Part::thing)
                    .filter(Building.class::isInstance)
                    .flatMap(thing -> ((Building) thing).doorstep(Grid.texels(2)).stream())
                    .findFirst()
                    .ifPresent(doorsteps::add);
            AtomicFile.write(folder.resolve(group.name() + ".glb"), out -> {
                try (GltfFile file = new GltfFile(city.summary(), "textures/")) {
                    new GroupWriter(file, sheets, city, detail).write(group);
                    Colliders.add(file, sheets, group);
                    file.writeTo(out);
                }
            });
        });
        sheets.all().parallelStream()
                .forEach(sheet -> Folders.save(folder.resolve("textures/" + sheet.name() + ".png"), sheet.png()));
        Spot home = city.summary().home().at();
        Spot start = doorsteps.stream()
                .min(Comparator.comparingDouble(home::distance))
                .orElse(home);
        Folders.save(folder.resolve("city.tscn"), scene(names, start).getBytes(StandardCharsets.UTF_8));
    }

    private static String scene(List<String> names, Spot start) {
        StringBuilder scene = new StringBuilder("[gd_scene format=3]\n\n");
        names.forEach(name -> scene.append("[ext_resource type=\"PackedScene\" path=\"res://%s/%s.glb\" id=\"%s\"]\n"
                .formatted(CITY_FOLDER, name, name.replace('-', '_'))));
        scene.append("\n[node name=\"City\" type=\"Node3D\"]\nmetadata/credit = \"" + Credit.OPENSTREETMAP + "\"\n");
        scene.append("\n[node name=\"Start\" type=\"Marker3D\" parent=\".\"]\nposition = Vector3("
                + Metres.across(start.x()) + ", 1, " + Metres.across(start.z()) + ")\n");
        names.forEach(name -> scene.append("\n[node name=\"%s\" parent=\".\" instance=ExtResource(\"%s\")]\n"
                .formatted(name, name.replace('-', '_'))));
        return scene.toString();
    }
}
