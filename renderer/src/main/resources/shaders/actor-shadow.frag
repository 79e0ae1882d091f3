#include view.glsl
#include surface.glsl

out uvec2 surface; // joined to what is there by a bitwise or

void main() {
    surface = uvec2(0u, SHADED << FLAGS_SHIFT);
}
