// Light that is sharp at any size. `shape` is the strength of a soft core, of a ring at the rim and of rays, and how far those have turned.

@fragment
fn fragment(@location(2) uv: vec2<f32>) -> @location(0) vec4<f32> {
    let point = (uv - 0.5) * 2.0;
    let radius = length(point);
    let falloff = max(1.0 - radius, 0.0);
    let core = falloff * falloff * look.shape.x;
    var ring = 0.0;
    if look.shape.y > 0.0 {
        let edge = (radius - 0.94) * 45.0;
        let wake = pow(min(radius / 0.94, 1.0), 10.0) * step(radius, 0.94) * 0.25;
        ring = (exp(-edge * edge) + wake) * look.shape.y;
    }
    var rays = 0.0;
    if look.shape.z > 0.0 {
        let angle = atan2(point.y, point.x) + look.shape.w;
        let spokes = pow(abs(cos(angle * 4.0)), 40.0) + pow(abs(sin(angle * 12.0)), 14.0) * 0.45;
        rays = spokes * falloff * falloff * look.shape.z;
    }
    let light = core + ring + rays;
    return vec4(mix(look.tint.rgb, vec3(1.0), smoothstep(0.7, 1.6, light)), min(light, 1.0) * look.tint.a);
}
