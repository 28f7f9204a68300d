// A lit sphere with an atmosphere. `shape` is a seed, how banded it is, how cloudy, and how cratered.

@fragment
fn fragment(@location(2) uv: vec2<f32>) -> @location(0) vec4<f32> {
    let point = (uv - 0.5) * 2.4;
    let radius = length(point);
    let normal = vec3(point, sqrt(max(1.0 - radius * radius, 0.0)));
    let seed = look.shape.x;
    let map = point / (0.6 + normal.z * 0.6) + seed * 7.3;
    let land = noise(map * 2.2) * 0.65 + noise(map * 6.0) * 0.35;
    let bands = 0.5 + 0.5 * sin((map.y + map.x * sin(seed) * 0.5) * 9.0 + land * 5.0);
    let relief = mix(smoothstep(0.42, 0.56, land), bands, look.shape.y);
    // The ground is dark and has a hue of its own, so that tokens of the system's colour stand out on it.
    let hue = 0.5 + 0.45 * cos(seed * 2.4 + vec3(0.0, 2.1, 4.2));
    var ground = mix(mix(hue.brg, look.tint.rgb, 0.4) * 0.045, mix(hue, look.tint.rgb, 0.45) * 0.19, relief);
    ground *= 1.0 - look.shape.w * smoothstep(0.6, 0.7, noise(map * 5.0 + 3.0)) * 0.7;
    ground = mix(ground, vec3(0.26), look.shape.z * smoothstep(0.55, 0.85, noise(map * vec2(2.0, 6.0) + 11.0)));
    let light = max(dot(normal, normalize(vec3(-0.55, -0.6, 0.55))), 0.0);
    let haze = pow(1.0 - normal.z, 3.0) * (0.12 + light * 0.8);
    let surface = ground * (0.08 + light) + look.tint.rgb * haze * 1.1;
    let outside = smoothstep(0.98, 1.02, radius);
    let air = 1.0 - smoothstep(0.95, 1.2, radius);
    return vec4(mix(surface, look.tint.rgb * 0.5, outside), mix(1.0, air * air * 0.3, outside) * look.tint.a);
}
