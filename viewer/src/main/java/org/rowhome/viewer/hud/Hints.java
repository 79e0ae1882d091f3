package org.rowhome.viewer.hud;

import java.util.List;

/** What the HUD says of the controls, for the device that was touched last. */
public record Hints(List<String> all, List<String> brief, List<String> onMap) {
    public static final Hints KEYBOARD = new Hints(
            List.of(
                    "WASD\twalk, or arrows",
                    "SHIFT\trun",
                    "Y\tbuy, drive, ride",
                    "Q E\tturn",
                    "J U\tspin",
                    "R F\ttilt",
                    "SPACE\tstraighten",
                    "- =\tzoom",
                    "M\tmap",
                    "T G N\ttime, weather, season",
                    "K L\tlook, lens",
                    "C V P\tcutaway, smooth, lock",
                    "F11\tfull screen",
                    "F12\tscreenshot",
                    "H\thide this",
                    "ESC\tquit"),
            List.of("H\tkeys"),
            List.of("CLICK\ttravel there", "Y\ttravel to the middle", "WASD\tmove", "- =\tzoom", "M\tback"));

    public static final Hints GAMEPAD = new Hints(
            List.of(
                    "L STICK\twalk",
                    "A\trun",
                    "Y\tbuy, drive, ride",
                    "LB RB\tturn",
                    "R STICK\tspin, tilt",
                    "R CLICK\tstraighten",
                    "UP DOWN\tzoom",
                    "RIGHT\ttime",
                    "LEFT\tweather",
                    "BACK\tmap",
                    "START\thide this"),
            List.of("START\tbuttons"),
            List.of("Y\ttravel to the middle", "L STICK\tmove", "UP DOWN\tzoom", "B\tback"));
}
