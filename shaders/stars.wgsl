// The backdrop: a faint nebula and two layers of stars. `shape.xy` is the screen's size.

fn stars(point: vec2<f32>, cell: f32, seed: f32) -> f32 {
    let id = floor(point / cell) + seed;
    let luck = hash(id);
    let center = (vec2(hash(id + 17.0), hash(id + 43.0)) * 0.8 + 0.1) * cell;
    let away = length(fract(point / cell) * cell - center);
    return (1.0 - smoothstep(0.0, 0.9 + luck * cell / 90.0, away)) * luck * luck;
}

@fragment
fn fragment(@location(2) uv: vec2<f32>) -> @location(0) vec4<f32> {
    let point = uv * look.shape.xy;
    let cloud = noise(point / 380.0) * 0.7 + noise(point / 110.0) * 0.3;
    let hue = mix(vec3(0.030, 0.008, 0.060), vec3(0.004, 0.024, 0.055), uv.x * 0.6 + uv.y * 0.5);
    let light = stars(point, 31.0, 0.0) * 0.25 + stars(point, 97.0, 5.0) * 0.9;
    return vec4(vec3(0.002, 0.002, 0.008) + hue * cloud * cloud + light * vec3(0.8, 0.85, 1.0), 1.0);
}
