// The build puts this before every other shader.

struct Look {
    tint: vec4<f32>,
    shape: vec4<f32>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> look: Look;

fn hash(point: vec2<f32>) -> f32 {
    var mixed = fract(point.xyx * vec3(0.1373, 0.1179, 0.0931));
    mixed += dot(mixed, mixed.yzx + 27.61);
    return fract((mixed.x + mixed.y) * mixed.z);
}

fn noise(point: vec2<f32>) -> f32 {
    let cell = floor(point);
    let ease = smoothstep(vec2(0.0), vec2(1.0), point - cell);
    let top = mix(hash(cell), hash(cell + vec2(1.0, 0.0)), ease.x);
    let bottom = mix(hash(cell + vec2(0.0, 1.0)), hash(cell + 1.0), ease.x);
    return mix(top, bottom, ease.y);
}
