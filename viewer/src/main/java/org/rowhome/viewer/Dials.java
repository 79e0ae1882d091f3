package org.rowhome.viewer;

import java.util.List;
import java.util.function.UnaryOperator;
import org.rowhome.citygen.plan.City;
import org.rowhome.renderer.light.Mood;
import org.rowhome.renderer.shot.Finish;
import org.rowhome.renderer.shot.Shot;
import org.rowhome.viewer.window.Command;

/** The options as they now stand: those that were kept, under those that were typed, under what keys have set since. */
final class Dials {
    private final City city;
    private Settings kept;
    private Settings settings;
    private Shot shot;
    private Mood mood;

    Dials(City city, Settings kept, Shot typed) {
        this.city = city;
        this.kept = kept;
        settings = (typed.options().containsKey("density") ? kept.withZoom(-typed.level()) : kept)
                .withSmooth(typed.smoothCamera(kept.smooth()));
        shot = settings.under(typed).facing(city);
        mood = Mood.of(city, shot);
    }

    Settings settings() {
        return settings;
    }

    /** What the next run starts from, which leaves out what was only typed. */
    Settings kept() {
        return kept;
    }

    Shot shot() {
        return shot;
    }

    Mood mood() {
        return mood;
    }

    boolean cutsAway() {
        return shot.cutaway() != Shot.Cutaway.OFF;
    }

    void zoom(boolean in) {
        int steps = settings.zoom() + (in ? 1 : -1);
        change(each -> each.withZoom(steps));
    }

    void toggleGuide() {
        change(each -> each.withGuide(!each.guide()));
    }

    void fullScreen(boolean on) {
        change(each -> each.withFullScreen(on));
    }

    private void change(UnaryOperator<Settings> how) {
        settings = how.apply(settings);
        kept = how.apply(kept);
    }

    /** Moves on the option that a command is for, and says what it now is. */
    String turn(Command command) {
        return switch (command) {
            case TIME -> cycle("time", "15:00", "18:00", "19:30", "23:00", "06:30", "09:00", "12:00");
            case WEATHER -> cycle("weather", "clear", "cloudy", "rain", "snow");
            case SEASON -> cycle("season", "summer", "autumn", "winter", "spring");
            case LOOK -> cycle("look", "cel", "palette", "sphere");
            case LENS -> set("lens", shot.finish().lens().isOn() ? "off" : "on");
            case CUTAWAY -> set("cutaway", cutsAway() ? "off" : "on");
            case PIXEL_LOCK -> togglePixelLock();
            case SMOOTH -> {
                boolean on = !settings.smooth();
                change(each -> each.withSmooth(on));
                yield "smooth camera " + (on ? "on" : "off");
            }
            default -> throw new IllegalArgumentException(command + " sets no option");
        };
    }

    /** The first value is the option's default. */
    private String cycle(String option, String... values) {
        return set(
                option,
                values[(List.of(values).indexOf(shot.options().getOrDefault(option, values[0])) + 1) % values.length]);
    }

    private String set(String option, String value) {
        change(each -> each.with(option, value));
        use(option, value);
        return option + " " + value;
    }

    /** A demonstration, and so not kept. */
    private String togglePixelLock() {
        boolean locked = shot.finish().debug() != Finish.Debug.UNLOCKED;
        use("debug", locked ? "unlocked" : "none");
        return "pixel lock " + (locked ? "off" : "on");
    }

    private void use(String option, String value) {
        shot = shot.with(option, value);
        mood = Mood.of(city, shot);
    }
}
