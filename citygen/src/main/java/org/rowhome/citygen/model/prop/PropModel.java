package org.rowhome.citygen.model.prop;

import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.mesh.MeshBuilder;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Grove;
import org.rowhome.citygen.plan.Prop;
import org.rowhome.citygen.style.Style;

/** Picks the model for a prop, and leaves out those too small for a density. */
public final class PropModel {
    /** A prop is drawn while it is at least this many pixels tall. */
    private static final int SMALLEST_PX = 7;

    private PropModel() {}

    public static void build(MeshBuilder mesh, Prop prop, City city) {
        Style style = city.style();
        Dice dice = city.dice(prop);
        if (prop.kind() == Prop.Kind.TREE) {
            TreeModel.build(mesh, prop, style, dice);
        } else if (prop.kind() == Prop.Kind.GROVE) {
            Grove.trees(prop, style.props(), city.summary().seed())
                    .forEach(tree -> TreeModel.build(mesh, tree, style, city.dice(tree)));
        } else if (prop.heightPx() >> mesh.level() >= SMALLEST_PX) {
            furniture(
                    Sculpt.at(mesh, prop.at().x(), Grid.CURB_PX, prop.at().z(), prop.facingDegrees()),
                    prop,
                    style,
                    dice);
        }
    }

    private static void furniture(Sculpt foot, Prop prop, Style style, Dice dice) {
        Skin iron = Skin.of(style.ramp(style.props().iron()));
        switch (prop.kind()) {
            case SHRUB -> Greenery.shrub(foot, prop.heightPx(), dice);
            case PLANTER -> Greenery.planter(foot, dice);
            case LAMP -> Furniture.lamp(foot, prop, iron);
            case PARKING_METER -> Furniture.parkingMeter(foot, iron);
            case POSTER_COLUMN -> Trade.posterColumn(foot, iron, dice);
            case FOOD_CART -> Trade.foodCart(foot, prop.heightPx(), dice);
            case CAFE_TABLE -> Trade.table(foot, dice);
            case PARASOL_TABLE -> {
                Trade.table(foot, dice);
                Trade.parasol(foot, prop.heightPx(), dice);
            }
            case SANDWICH_BOARD -> Trade.sandwichBoard(foot);
            case PRODUCE_STAND -> Trade.produce(foot, dice);
            case PICNIC_TABLE -> Household.picnicTable(foot);
            case FLOWER_BED -> Greenery.bed(foot, dice);
            case BARBECUE -> Household.barbecue(foot, dice);
            case WASHING_LINE -> Household.washingLine(foot, prop.heightPx(), dice);
            case WHEELIE_BINS -> Household.rubbish(foot, dice);
            case HYDRANT -> Furniture.hydrant(foot, dice);
            case BIN -> Furniture.bin(foot, iron);
            case BENCH -> Furniture.bench(foot, iron);
            case BOLLARD -> Furniture.bollard(foot, iron);
            case POST_BOX -> Furniture.postBox(foot);
            case NEWS_BOX -> Furniture.newsBoxes(foot, dice);
            case PARKING_SIGN -> Furniture.parkingSign(foot, prop.heightPx(), dice);
            case BIKE_RACK -> Furniture.bikeRack(foot, dice);
            case SIGNAL -> Signs.signal(foot, prop.heightPx(), iron);
            case STOP_SIGN -> Signs.stop(foot, prop.heightPx());
            case STREET_SIGN -> Signs.streetNames(foot, prop, style);
            case BUS_SHELTER -> Transit.shelter(foot, iron, dice);
            case SUBWAY_ENTRANCE -> Transit.subway(foot, prop.label(), iron);
            case FOUNTAIN -> Monuments.fountain(foot);
            case MONUMENT -> Monuments.statue(foot, dice);
            default -> throw new IllegalArgumentException(prop.kind() + " is not furniture");
        }
    }
}
