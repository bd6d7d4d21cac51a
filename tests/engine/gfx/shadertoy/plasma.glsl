/* A plasma, with the macros and the inputs that such shaders use.
   Türkçe harfler de olabilir: for (;;) ışık */
#version 300 es
#define PI 3.14159265
#define WAVE(x, speed) \
    sin((x) + iTime * (speed))

void mainImage( out vec4 fragColor, in vec2 fragCoord )
{
    vec2 uv = fragCoord/iResolution.xy;
    vec2 mouse = iMouse.xy / iResolution.xy;
    float v = WAVE(uv.x*9.0, 0.3) + WAVE(length(uv - mouse)*12.0, -0.2) + sin(iDate.w*0.1);
    v += float(iFrame)*iTimeDelta*0.01 + iFrameRate/iSampleRate + iChannelTime[0] + iChannelResolution[0].x;

    // Output to screen
    fragColor = vec4(0.5 + 0.5*cos(v*PI*0.3 + vec3(0,2,4)), 1.0);
}
