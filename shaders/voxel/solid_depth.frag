// A shadow map takes only the depth.

void main() {
}
