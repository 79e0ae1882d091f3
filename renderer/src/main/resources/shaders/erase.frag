out uvec2 surface;

void main() {
    surface = uvec2(0u);
}
