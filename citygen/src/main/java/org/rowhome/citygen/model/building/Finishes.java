package org.rowhome.citygen.model.building;

import org.rowhome.citygen.art.pattern.Courses;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.style.BuildingType;
import org.rowhome.citygen.style.Style;

/** The ramps and proportions that one building is built in. */
public record Finishes(BuildingType type, Skin wall, Skin trim, Style style, Dice dice) {
    public static Finishes pick(Building building, Style style, Dice dice) {
        BuildingType type = style.buildingType(building.type());
        String material = dice.on("wall").pick(type.walls().values().iterator().next());
        int trim = style.ramp(dice.on("trim").pick(type.trim()));
        int paint = style.ramp(dice.on("paint").pick(type.paint()));
        Skin wall = Skin.of(style.ramp(material))
                .slot(1, trim)
                .slot(2, paint)
                .with(material.startsWith("brick") ? Courses.BRICK : Courses.ASHLAR);

        return new Finishes(type, wall, Skin.of(trim), style, dice);
    }
}
