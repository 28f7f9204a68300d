// A lit sphere with an atmosphere. `shape.x` is a seed, and `shape.y` its kind: ocean, gas, desert, lava, ice or moon.

fn rough(point: vec2<f32>) -> f32 {
    return noise(point) * 0.52 + noise(point * 2.3 + 5.0) * 0.27 + noise(point * 5.1 + 9.0) * 0.14 + noise(point * 11.0) * 0.07;
}

// Dark inside a crater, and light on its rim.
fn craters(point: vec2<f32>) -> f32 {
    let cell = floor(point);
    let center = vec2(hash(cell + 3.0), hash(cell + 7.0)) * 0.3 + 0.35;
    let away = length(point - cell - center) / (0.08 + 0.2 * hash(cell));
    return 0.55 + 0.7 * smoothstep(0.7, 1.0, away) - 0.25 * smoothstep(1.0, 1.25, away);
}

@fragment
fn fragment(@location(2) uv: vec2<f32>) -> @location(0) vec4<f32> {
    let point = (uv - 0.5) * 2.4;
    let radius = length(point);
    let normal = vec3(point, sqrt(max(1.0 - radius * radius, 0.0)));
    let seed = look.shape.x;
    let kind = look.shape.y;
    let tilt = sin(seed * 1.7) * 0.5;
    let latitude = point.y * cos(tilt) + point.x * sin(tilt);
    let map = point / (0.55 + normal.z * 0.65) + seed * 7.3;
    let land = rough(map * 2.0);
    let own = look.tint.rgb;
    var ground = vec3(0.2, 0.2, 0.23) * (0.5 + land) * craters(map * 1.6);
    var embers = 0.0;
    if kind < 0.5 {
        let shore = mix(vec3(0.05, 0.15, 0.05), vec3(0.2, 0.15, 0.07), smoothstep(0.55, 0.7, land));
        ground = mix(vec3(0.008, 0.04, 0.16), shore, smoothstep(0.49, 0.52, land));
        ground = mix(ground, vec3(0.42), smoothstep(0.55, 0.85, rough(map * vec2(1.8, 4.5) + 11.0)));
    } else if kind < 1.5 {
        let bands = noise(vec2((latitude - normal.z * 0.18) * 9.0 + land * 1.6, seed));
        ground = mix(own * 0.03 + 0.008, own * 0.2 + 0.06, bands);
    } else if kind < 2.5 {
        ground = mix(vec3(0.07, 0.03, 0.02), vec3(0.27, 0.15, 0.07), smoothstep(0.3, 0.7, land)) * craters(map * 2.4);
    } else if kind < 3.5 {
        ground = vec3(0.05, 0.04, 0.055) * (0.3 + land * 1.4);
        embers = 1.0 - smoothstep(0.0, 0.035, abs(land - 0.5));
    } else if kind < 4.5 {
        ground = mix(vec3(0.04, 0.09, 0.16), vec3(0.2, 0.27, 0.34), smoothstep(0.0, 0.2, abs(land - 0.5)));
        ground = mix(ground, vec3(0.45), smoothstep(0.78, 0.86, abs(latitude) + land * 0.15));
    }
    ground = mix(ground, own * dot(ground, vec3(0.4)), 0.3);
    let light = smoothstep(-0.25, 1.0, dot(normal, normalize(vec3(-0.55, -0.6, 0.55))));
    let haze = pow(1.0 - normal.z, 3.0) * (0.15 + light * 0.9);
    let surface = ground * (0.08 + light * 1.7) + own * haze + embers * mix(vec3(0.3, 0.05, 0.0), own * 0.2, 0.4);
    let outside = smoothstep(1.0 - fwidth(radius), 1.0 + fwidth(radius), radius);
    let air = 1.0 - smoothstep(0.95, 1.2, radius);
    return vec4(mix(surface, own * 0.6, outside), mix(1.0, air * air * (0.1 + light * 0.5), outside) * look.tint.a);
}
