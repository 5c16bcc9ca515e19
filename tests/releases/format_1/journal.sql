SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE public.entries (
    player bigint NOT NULL,
    seq bigint NOT NULL,
    id text NOT NULL,
    "character" text NOT NULL,
    kind text NOT NULL,
    text text NOT NULL,
    "time" text NOT NULL,
    importance double precision NOT NULL,
    ref text,
    through text,
    sources json NOT NULL,
    replaces json NOT NULL,
    details json NOT NULL
);

CREATE TABLE public.format_version (
    version_num character varying(32) NOT NULL
);

CREATE TABLE public.players (
    id bigint NOT NULL,
    name text NOT NULL,
    epoch bigint NOT NULL,
    next_seq bigint NOT NULL,
    revision bigint NOT NULL,
    connected bigint NOT NULL,
    thinker bigint,
    timeline json NOT NULL,
    world json NOT NULL
);

CREATE SEQUENCE public.players_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;

ALTER SEQUENCE public.players_id_seq OWNED BY public.players.id;

CREATE TABLE public.saves (
    player bigint NOT NULL,
    name text NOT NULL,
    created text NOT NULL,
    timeline json NOT NULL,
    world json NOT NULL
);

CREATE TABLE public.store (
    stamp bigint NOT NULL
);

CREATE TABLE public.streams (
    id bigint NOT NULL,
    player bigint NOT NULL,
    "character" text NOT NULL,
    thought_due boolean NOT NULL
);

CREATE TABLE public.unanswered (
    player bigint NOT NULL,
    id text NOT NULL,
    seq bigint NOT NULL,
    decision json NOT NULL
);

ALTER TABLE ONLY public.players ALTER COLUMN id SET DEFAULT nextval('public.players_id_seq'::regclass);

INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 1, '384b5d771d1d40c4a3d219d3d3c02472', '', 'fact', 'The fair is on.', '1250-03-01T09:00:00+00:00', 6, 'fair', NULL, '[]', '[]', '{"authored": true, "expires": "1250-04-01T00:00:00Z"}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 2, '98a0d337082e428182d966a667399dc7', 'smith', 'witnessed', 'The player saved the forge from fire.', '1250-03-01T09:00:00+00:00', 9, NULL, NULL, '[]', '[]', '{}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 3, 'dbed9679d0c340d7b278c3e295bd2c55', 'guard#2', 'witnessed', 'The player saved the forge from fire.', '1250-03-01T09:00:00+00:00', 9, NULL, NULL, '[]', '[]', '{}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 4, 'cd6493ec61ed498e82906f6a5c69c4d4', 'smith', 'prefix', 'You know:
The fair is on.
Lately:', '1250-03-01T09:00:00+00:00', 3, NULL, NULL, '["384b5d771d1d40c4a3d219d3d3c02472"]', '[]', '{"facts": ["384b5d771d1d40c4a3d219d3d3c02472"]}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 5, '8f84cee7fb6f4b45a9ea7d6e1409a9b5', 'smith', 'heard', 'I live in Ashby.', '1250-03-01T09:00:00+00:00', 5, NULL, NULL, '[]', '[]', '{"speaker": "Player"}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 6, 'd9637a9018cd4dd6880bc8c28db07868', 'smith', 'said', 'Aye, so it is.', '1250-03-01T09:00:00+00:00', 3, NULL, NULL, '["8f84cee7fb6f4b45a9ea7d6e1409a9b5", "98a0d337082e428182d966a667399dc7"]', '[]', '{"speaker": "Borin"}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 7, '66ddfb6db8b340faa98168f6e565e18a', 'smith', 'turn', 'Player: I live in Ashby. Borin: Aye, so it is.', '1250-03-01T09:00:00+00:00', 5, NULL, NULL, '["8f84cee7fb6f4b45a9ea7d6e1409a9b5", "98a0d337082e428182d966a667399dc7", "d9637a9018cd4dd6880bc8c28db07868"]', '[]', '{"user": "(The player saved the forge from fire.)\nI live in Ashby.", "assistant": "Aye, so it is."}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 8, '1e651fa925c74c89b8c76f152fe9a0b8', 'guard#2', 'progress', '', '1250-03-01T09:00:00+00:00', 3, 'card', 'dbed9679d0c340d7b278c3e295bd2c55', '[]', '[]', '{}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 9, '1f9339c45c6d490983e97316ba710a6a', 'guard#2', 'card', '', '1250-03-01T09:00:00+00:00', 3, NULL, NULL, '["dbed9679d0c340d7b278c3e295bd2c55"]', '[]', '{"trust": 3}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 10, '96265f1b35c9407f8fe7f5a411c394be', 'smith', 'fact', 'The player lives in Ashby.', '1250-03-01T09:00:00+00:00', 5, NULL, NULL, '["8f84cee7fb6f4b45a9ea7d6e1409a9b5"]', '[]', '{"about": "player", "claim": true}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 11, 'f16da2e11b6344c6b9e9228f772e6f64', 'smith', 'progress', '', '1250-03-01T09:00:00+00:00', 3, 'facts', '8f84cee7fb6f4b45a9ea7d6e1409a9b5', '[]', '[]', '{}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 12, 'd78dfc83144441c3b75944bb69e68dc3', 'guard#2', 'progress', '', '1250-03-01T09:00:00+00:00', 3, 'reflection', 'dbed9679d0c340d7b278c3e295bd2c55', '[]', '[]', '{}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 13, '581a5d993c3945f6b85a930a50065605', 'smith', 'progress', '', '1250-03-01T09:00:00+00:00', 3, 'card', '98a0d337082e428182d966a667399dc7', '[]', '[]', '{}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 14, 'f1b1937123f94411902505797b6fbd71', 'smith', 'card', '', '1250-03-01T09:00:00+00:00', 3, NULL, NULL, '["98a0d337082e428182d966a667399dc7"]', '[]', '{"trust": 3}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 15, '8d51b1b3bcde403db5fe05226c1ad6a2', 'guard#2', 'prefix', 'You know:
The fair is on.
You feel friendly towards the player.
Lately:', '1250-03-01T09:00:00+00:00', 3, NULL, NULL, '["384b5d771d1d40c4a3d219d3d3c02472", "1f9339c45c6d490983e97316ba710a6a"]', '[]', '{"told": {"card": "You feel friendly towards the player."}, "facts": ["384b5d771d1d40c4a3d219d3d3c02472"]}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 16, 'f64ee62523f241e09be861429ec45d3e', 'smith', 'progress', '', '1250-03-01T09:00:00+00:00', 3, 'reflection', '8f84cee7fb6f4b45a9ea7d6e1409a9b5', '[]', '[]', '{}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 17, 'c0f37d2762fb4ecc8d29b6724e5365b5', 'smith', 'heard', 'Thank you kindly.', '1250-03-01T09:00:00+00:00', 3, NULL, NULL, '[]', '[]', '{"speaker": "Player"}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 18, 'a532a62a5a2744ba82fae30ff0335b07', 'smith', 'said', 'Aye, so it is.', '1250-03-01T09:00:00+00:00', 3, NULL, NULL, '["c0f37d2762fb4ecc8d29b6724e5365b5"]', '[]', '{"speaker": "Borin"}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 19, '59e8686dc9894cb2983b396fa6f43fd5', 'smith', 'turn', 'Player: Thank you kindly. Borin: Aye, so it is.', '1250-03-01T09:00:00+00:00', 3, NULL, NULL, '["c0f37d2762fb4ecc8d29b6724e5365b5", "a532a62a5a2744ba82fae30ff0335b07", "f1b1937123f94411902505797b6fbd71"]', '[]', '{"user": "(You feel friendly towards the player.)\nThank you kindly.", "assistant": "Aye, so it is.", "told": {"card": "You feel friendly towards the player."}}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 20, 'f66c5b8093a64d11a6ee75bffe963333', 'smith', 'progress', '', '1250-03-01T09:00:00+00:00', 3, 'card', 'c0f37d2762fb4ecc8d29b6724e5365b5', '[]', '[]', '{}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 21, '091cf74e81514f8bbae90232eb26e28b', 'smith', 'card', '', '1250-03-01T09:00:00+00:00', 3, NULL, NULL, '["c0f37d2762fb4ecc8d29b6724e5365b5"]', '[]', '{"trust": 1}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 22, '906296730a264cf0ab0079b0dd856677', 'smith', 'heard', 'Are there wolves on hill 0?', '1250-03-01T09:00:00+00:00', 2, NULL, NULL, '[]', '[]', '{"speaker": "Player"}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 23, '181d4618b5914bcf877971a45e290b6c', 'smith', 'said', 'Aye, so it is.', '1250-03-01T09:00:00+00:00', 3, NULL, NULL, '["906296730a264cf0ab0079b0dd856677"]', '[]', '{"speaker": "Borin"}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 24, 'ff52f4a1e5c648199e9b7bb080291feb', 'smith', 'turn', 'Player: Are there wolves on hill 0? Borin: Aye, so it is.', '1250-03-01T09:00:00+00:00', 2, NULL, NULL, '["906296730a264cf0ab0079b0dd856677", "181d4618b5914bcf877971a45e290b6c"]', '[]', '{"user": "Are there wolves on hill 0?", "assistant": "Aye, so it is."}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 25, '55d90e83b5d54c1fb64de58d0a023d98', 'smith', 'heard', 'Are there wolves on hill 1?', '1250-03-01T09:00:00+00:00', 2, NULL, NULL, '[]', '[]', '{"speaker": "Player"}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 26, '7f6a8119d31e4755bcfebe13fb4e2aac', 'smith', 'said', 'Aye, so it is.', '1250-03-01T09:00:00+00:00', 3, NULL, NULL, '["55d90e83b5d54c1fb64de58d0a023d98"]', '[]', '{"speaker": "Borin"}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 27, 'f5afa782c8cb4ac6800b01bb7bbd3ced', 'smith', 'turn', 'Player: Are there wolves on hill 1? Borin: Aye, so it is.', '1250-03-01T09:00:00+00:00', 2, NULL, NULL, '["55d90e83b5d54c1fb64de58d0a023d98", "7f6a8119d31e4755bcfebe13fb4e2aac"]', '[]', '{"user": "Are there wolves on hill 1?", "assistant": "Aye, so it is."}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 28, '5055aaa1b7524c78aba4f1b5f6886909', 'smith', 'heard', 'Are there wolves on hill 2?', '1250-03-01T09:00:00+00:00', 2, NULL, NULL, '[]', '[]', '{"speaker": "Player"}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 29, 'c9e706baed3f4e8a9c63a7351bd897f7', 'smith', 'said', 'Aye, so it is.', '1250-03-01T09:00:00+00:00', 3, NULL, NULL, '["5055aaa1b7524c78aba4f1b5f6886909"]', '[]', '{"speaker": "Borin"}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 30, '562d5d4379c64f928239dbf5ace790a3', 'smith', 'turn', 'Player: Are there wolves on hill 2? Borin: Aye, so it is.', '1250-03-01T09:00:00+00:00', 2, NULL, NULL, '["5055aaa1b7524c78aba4f1b5f6886909", "c9e706baed3f4e8a9c63a7351bd897f7"]', '[]', '{"user": "Are there wolves on hill 2?", "assistant": "Aye, so it is."}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 31, 'd40df5e254284748bf0f4a556b134002', 'smith', 'heard', 'Are there wolves on hill 3?', '1250-03-01T09:00:00+00:00', 2, NULL, NULL, '[]', '[]', '{"speaker": "Player"}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 32, '0e43b4d4b80344f68d98dcf7c7d9727e', 'smith', 'said', 'Aye, so it is.', '1250-03-01T09:00:00+00:00', 3, NULL, NULL, '["d40df5e254284748bf0f4a556b134002"]', '[]', '{"speaker": "Borin"}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 33, '71e36988f46244a8b8a5de7b4bc64473', 'smith', 'turn', 'Player: Are there wolves on hill 3? Borin: Aye, so it is.', '1250-03-01T09:00:00+00:00', 2, NULL, NULL, '["d40df5e254284748bf0f4a556b134002", "0e43b4d4b80344f68d98dcf7c7d9727e"]', '[]', '{"user": "Are there wolves on hill 3?", "assistant": "Aye, so it is."}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 34, '908403c13398434e8593079eb7a28e2a', 'smith', 'insight', 'The player fears wolves.', '1250-03-01T09:00:00+00:00', 3, NULL, NULL, '["c0f37d2762fb4ecc8d29b6724e5365b5", "906296730a264cf0ab0079b0dd856677", "55d90e83b5d54c1fb64de58d0a023d98"]', '[]', '{}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 35, '24408ab37ba94d82a636b55eff6197b8', 'smith', 'progress', '', '1250-03-01T09:00:00+00:00', 3, 'reflection', 'd40df5e254284748bf0f4a556b134002', '[]', '[]', '{}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 36, '5cc061142e724cf5a628f3e2a1afc3d7', 'smith', 'heard', 'Are there wolves on hill 4?', '1250-03-01T09:00:00+00:00', 2, NULL, NULL, '[]', '[]', '{"speaker": "Player"}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 37, 'b7519cfdf75c42ea96999cb8ea00769e', 'smith', 'said', 'Aye, so it is.', '1250-03-01T09:00:00+00:00', 3, NULL, NULL, '["5cc061142e724cf5a628f3e2a1afc3d7"]', '[]', '{"speaker": "Borin"}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 38, '5401c84d1efc4da9a45c76e7482c2d45', 'smith', 'turn', 'Player: Are there wolves on hill 4? Borin: Aye, so it is.', '1250-03-01T09:00:00+00:00', 2, NULL, NULL, '["5cc061142e724cf5a628f3e2a1afc3d7", "b7519cfdf75c42ea96999cb8ea00769e"]', '[]', '{"user": "Are there wolves on hill 4?", "assistant": "Aye, so it is."}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 39, 'deb0aa404af24ce2bb69713b2b3b4b6b', 'smith', 'heard', 'Are there wolves on hill 5?', '1250-03-01T09:00:00+00:00', 2, NULL, NULL, '[]', '[]', '{"speaker": "Player"}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 40, '077c3b665da14820964abcdd2a6eeee7', 'smith', 'said', 'Aye, so it is.', '1250-03-01T09:00:00+00:00', 3, NULL, NULL, '["deb0aa404af24ce2bb69713b2b3b4b6b"]', '[]', '{"speaker": "Borin"}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 41, 'd16dc5bdb59d4680bc5c291c91b1ea37', 'smith', 'turn', 'Player: Are there wolves on hill 5? Borin: Aye, so it is.', '1250-03-01T09:00:00+00:00', 2, NULL, NULL, '["deb0aa404af24ce2bb69713b2b3b4b6b", "077c3b665da14820964abcdd2a6eeee7"]', '[]', '{"user": "Are there wolves on hill 5?", "assistant": "Aye, so it is."}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 42, '7ed9f11551314bcd8c8895f66ac0cc2c', 'smith', 'heard', 'Are there wolves on hill 6?', '1250-03-01T09:00:00+00:00', 2, NULL, NULL, '[]', '[]', '{"speaker": "Player"}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 43, '9ba58456840b44b7b3d82db09c1566f7', 'smith', 'said', 'Aye, so it is.', '1250-03-01T09:00:00+00:00', 3, NULL, NULL, '["7ed9f11551314bcd8c8895f66ac0cc2c"]', '[]', '{"speaker": "Borin"}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 44, 'f27683e3cfe14ccf9fc7f2375410d270', 'smith', 'turn', 'Player: Are there wolves on hill 6? Borin: Aye, so it is.', '1250-03-01T09:00:00+00:00', 2, NULL, NULL, '["7ed9f11551314bcd8c8895f66ac0cc2c", "9ba58456840b44b7b3d82db09c1566f7"]', '[]', '{"user": "Are there wolves on hill 6?", "assistant": "Aye, so it is."}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 45, 'fc07051e03844c759d158f09456941b9', 'smith', 'heard', 'Are there wolves on hill 7?', '1250-03-01T09:00:00+00:00', 2, NULL, NULL, '[]', '[]', '{"speaker": "Player"}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 46, 'c7f26313c920477789f8bfeb05d95c00', 'smith', 'said', 'Aye, so it is.', '1250-03-01T09:00:00+00:00', 3, NULL, NULL, '["fc07051e03844c759d158f09456941b9"]', '[]', '{"speaker": "Borin"}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 47, '4871d6646879454ca04f12fe31dbfda5', 'smith', 'turn', 'Player: Are there wolves on hill 7? Borin: Aye, so it is.', '1250-03-01T09:00:00+00:00', 2, NULL, NULL, '["fc07051e03844c759d158f09456941b9", "c7f26313c920477789f8bfeb05d95c00"]', '[]', '{"user": "Are there wolves on hill 7?", "assistant": "Aye, so it is."}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 48, '75da9d135842445b9227ae6059a2902c', 'smith', 'progress', '', '1250-03-01T09:00:00+00:00', 3, 'plan', '4871d6646879454ca04f12fe31dbfda5', '[]', '[]', '{}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 49, '34f8c6479a084fd9ad94904828940061', 'smith', 'plan', 'warn of wolves
offer a dagger', '1250-03-01T09:00:00+00:00', 3, NULL, NULL, '["908403c13398434e8593079eb7a28e2a"]', '[]', '{}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 50, 'bc80094fc0d74492a00656edadabdb8e', 'smith', 'heard', 'Do you have any work for me?', '1250-03-01T09:00:00+00:00', 2, NULL, NULL, '[]', '[]', '{"speaker": "Player"}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 51, '81e0866d09024ba29e6e3bce30e1b714', 'smith', 'did', 'You gave the quest The Stolen Ore.', '1250-03-01T09:00:00+00:00', 5, 'fae785b3796647aba4152e263d130836', NULL, '[]', '[]', '{}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 52, '44e44ddf2f714f1e9805e176c4743d81', 'smith', 'fact', 'You have asked the player to fetch back your cart of iron ore, which bandits stole on the north road.', '1250-03-01T09:00:00+00:00', 6, 'fae785b3796647aba4152e263d130836', NULL, '["81e0866d09024ba29e6e3bce30e1b714"]', '[]', '{"authored": true, "until_quest": "stolen_ore"}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 53, '12dd82a7054f40f08f732a9a88e08032', 'smith', 'said', 'Aye, so it is. I need you to fetch back my cart of iron ore, which bandits stole on the north road.', '1250-03-01T09:00:00+00:00', 3, NULL, NULL, '["bc80094fc0d74492a00656edadabdb8e"]', '[]', '{"speaker": "Borin"}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 54, 'fc7d94074ba0422787e0f30bdc160deb', 'smith', 'turn', 'Player: Do you have any work for me? Borin: Aye, so it is. I need you to fetch back my cart of iron ore, which bandits stole on the north road.', '1250-03-01T09:00:00+00:00', 5, NULL, NULL, '["bc80094fc0d74492a00656edadabdb8e", "12dd82a7054f40f08f732a9a88e08032", "81e0866d09024ba29e6e3bce30e1b714", "34f8c6479a084fd9ad94904828940061"]', '[]', '{"user": "(You intend to: warn of wolves; offer a dagger.)\nDo you have any work for me?\n(Ask the player to fetch back your cart of iron ore, which bandits stole on the north road.)", "assistant": "Aye, so it is. I need you to fetch back my cart of iron ore, which bandits stole on the north road.", "told": {"plan": "You intend to: warn of wolves; offer a dagger."}}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 55, 'bffb00f351f1448495ce03e22d61f3ce', 'smith', 'progress', '', '1250-03-01T09:00:00+00:00', 3, 'reflection', 'bc80094fc0d74492a00656edadabdb8e', '[]', '[]', '{}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 56, '20d8df071d764117822722cc03a9c21a', 'smith', 'progress', '', '1250-03-01T09:00:00+00:00', 3, 'summary', 'fc7d94074ba0422787e0f30bdc160deb', '[]', '[]', '{}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 57, '4ae92519fda642fd9808a6c3a60b73da', 'smith', 'summary', 'The player asked about wolves on the hill.', '1250-03-01T09:00:00+00:00', 5, NULL, NULL, '["66ddfb6db8b340faa98168f6e565e18a", "59e8686dc9894cb2983b396fa6f43fd5", "f27683e3cfe14ccf9fc7f2375410d270", "4871d6646879454ca04f12fe31dbfda5", "fc7d94074ba0422787e0f30bdc160deb"]', '[]', '{}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 58, 'f30c0cc9a068444eb21bd0f590945aa8', 'smith', 'prefix', 'You know:
The fair is on.
You have asked the player to fetch back your cart of iron ore, which bandits stole on the north road.
The player has told you:
The player lives in Ashby.
Earlier:
The player asked about wolves on the hill.
You feel friendly towards the player.
You intend to: warn of wolves; offer a dagger.
Lately:
Player: Are there wolves on hill 1? Borin: Aye, so it is.
Player: Are there wolves on hill 2? Borin: Aye, so it is.
Player: Are there wolves on hill 3? Borin: Aye, so it is.
Player: Are there wolves on hill 4? Borin: Aye, so it is.
Player: Are there wolves on hill 5? Borin: Aye, so it is.
Player: Are there wolves on hill 6? Borin: Aye, so it is.
Player: Are there wolves on hill 7? Borin: Aye, so it is.
Player: Do you have any work for me? Borin: Aye, so it is. I need you to fetch back my cart of iron ore, which bandits stole on the north road.', '1250-03-01T09:00:00+00:00', 3, NULL, 'fc7d94074ba0422787e0f30bdc160deb', '["384b5d771d1d40c4a3d219d3d3c02472", "96265f1b35c9407f8fe7f5a411c394be", "44e44ddf2f714f1e9805e176c4743d81", "4ae92519fda642fd9808a6c3a60b73da", "091cf74e81514f8bbae90232eb26e28b", "34f8c6479a084fd9ad94904828940061", "8f84cee7fb6f4b45a9ea7d6e1409a9b5", "81e0866d09024ba29e6e3bce30e1b714", "f5afa782c8cb4ac6800b01bb7bbd3ced", "55d90e83b5d54c1fb64de58d0a023d98", "7f6a8119d31e4755bcfebe13fb4e2aac", "562d5d4379c64f928239dbf5ace790a3", "c9e706baed3f4e8a9c63a7351bd897f7", "5055aaa1b7524c78aba4f1b5f6886909", "71e36988f46244a8b8a5de7b4bc64473", "d40df5e254284748bf0f4a556b134002", "0e43b4d4b80344f68d98dcf7c7d9727e", "5401c84d1efc4da9a45c76e7482c2d45", "5cc061142e724cf5a628f3e2a1afc3d7", "b7519cfdf75c42ea96999cb8ea00769e", "d16dc5bdb59d4680bc5c291c91b1ea37", "077c3b665da14820964abcdd2a6eeee7", "deb0aa404af24ce2bb69713b2b3b4b6b", "f27683e3cfe14ccf9fc7f2375410d270", "9ba58456840b44b7b3d82db09c1566f7", "7ed9f11551314bcd8c8895f66ac0cc2c", "4871d6646879454ca04f12fe31dbfda5", "c7f26313c920477789f8bfeb05d95c00", "fc07051e03844c759d158f09456941b9", "fc7d94074ba0422787e0f30bdc160deb", "12dd82a7054f40f08f732a9a88e08032", "bc80094fc0d74492a00656edadabdb8e"]', '[]', '{"told": {"card": "You feel friendly towards the player.", "plan": "You intend to: warn of wolves; offer a dagger."}, "facts": ["384b5d771d1d40c4a3d219d3d3c02472", "96265f1b35c9407f8fe7f5a411c394be", "44e44ddf2f714f1e9805e176c4743d81"]}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 59, 'b759ae36c9e64f9694552ae47366931d', 'smith', 'given', 'Мельник зарыл серебро под ивой.', '1250-03-01T09:00:00+00:00', 7, 'r1', NULL, '[]', '[]', '{}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 60, 'e9efc1413bbe4d978002b442ccd2389f', 'smith', 'given', 'A nul 0 and a start of heading 1.', '1250-03-01T09:00:00+00:00', 3, NULL, NULL, '[]', '[]', '{}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 61, '695f7999a1ea4572bc58b72e9af02285', 'smith', 'heard', 'The road north is flooded.', '1250-03-01T09:00:00+00:00', 3, NULL, NULL, '[]', '[]', '{"speaker": "Player"}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 62, 'a9ddb969b3f4449494a8f874672c234b', 'smith', 'said', 'Aye, so it is.', '1250-03-01T09:00:00+00:00', 3, NULL, NULL, '["695f7999a1ea4572bc58b72e9af02285"]', '[]', '{"speaker": "Borin"}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 63, 'f8b97c8470eb47d78a8e7eb5caae89df', 'smith', 'turn', 'Player: The road north is flooded. Borin: Aye, so it is.', '1250-03-01T09:00:00+00:00', 3, NULL, NULL, '["695f7999a1ea4572bc58b72e9af02285", "a9ddb969b3f4449494a8f874672c234b"]', '[]', '{"user": "The road north is flooded.", "assistant": "Aye, so it is."}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 64, '8913a227d96e4bd4bcb616f328fa0a84', 'smith', 'progress', '', '1250-03-01T09:00:00+00:00', 3, 'summary', 'f8b97c8470eb47d78a8e7eb5caae89df', '[]', '[]', '{}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 65, '2a0619fe058f4c0385a8575325229aef', 'smith', 'heard', 'I''ll pay 90 coppers for the iron sword.', '1250-03-01T09:00:00+00:00', 5, NULL, NULL, '[]', '[]', '{"speaker": "Player"}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 66, '67223636d0264b2ab29c24eda5472faf', 'smith', 'said', 'One moment.', '1250-03-01T09:00:00+00:00', 3, NULL, NULL, '["2a0619fe058f4c0385a8575325229aef"]', '[]', '{"speaker": "Borin"}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 67, '82f2d82c57cf43b69eccc48333fa6c67', 'smith', 'turn', 'Player: I''ll pay 90 coppers for the iron sword. Borin: One moment.', '1250-03-01T09:00:00+00:00', 5, NULL, NULL, '["2a0619fe058f4c0385a8575325229aef", "67223636d0264b2ab29c24eda5472faf"]', '[]', '{"user": "I''ll pay 90 coppers for the iron sword.", "assistant": "One moment."}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (1, 68, '02138dd2a3214c8cb30ffc54ba675a95', 'smith', 'progress', '', '1250-03-01T09:00:00+00:00', 3, 'summary', '82f2d82c57cf43b69eccc48333fa6c67', '[]', '[]', '{}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (2, 1, 'aa363795ac1c441388d4a497ed041bd8', 'innkeeper', 'heard', 'Fine weather.', '2026-12-25T22:10:11.431582+00:00', 3, NULL, NULL, '[]', '[]', '{"speaker": "Player"}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (2, 2, '7d3b9e70bea0403b80e288ca3d9c1584', 'innkeeper', 'said', 'Aye, so it is.', '2026-12-25T22:10:11.431687+00:00', 3, NULL, NULL, '["aa363795ac1c441388d4a497ed041bd8"]', '[]', '{"speaker": "Marta"}');
INSERT INTO public.entries (player, seq, id, "character", kind, text, "time", importance, ref, through, sources, replaces, details) VALUES (2, 3, '0d5ddc3dc1794acfa7747504b53415e9', 'innkeeper', 'turn', 'Player: Fine weather. Marta: Aye, so it is.', '2026-12-25T22:10:11.431805+00:00', 3, NULL, NULL, '["aa363795ac1c441388d4a497ed041bd8", "7d3b9e70bea0403b80e288ca3d9c1584"]', '[]', '{"user": "Fine weather.", "assistant": "Aye, so it is."}');

INSERT INTO public.format_version (version_num) VALUES ('1');

INSERT INTO public.players (id, name, epoch, next_seq, revision, connected, thinker, timeline, world) VALUES (1, 'Zoë 铁匠', 3, 69, 35, 2, NULL, '[[1, 60], [65, 4611686018427387904]]', '{"time": "1250-03-01T09:00:00Z", "flags": {"f\u00eate": true}, "quests": {"stolen_ore": "active"}, "money": 200.0}');
INSERT INTO public.players (id, name, epoch, next_seq, revision, connected, thinker, timeline, world) VALUES (2, 'Bo', 1, 4, 1, 0, NULL, '[[1, 4611686018427387904]]', '{}');

INSERT INTO public.saves (player, name, created, timeline, world) VALUES (1, '存档 1', '2026-12-25T22:10:10.751387+00:00', '[[1, 60]]', '{"time": "1250-03-01T09:00:00Z", "flags": {"f\u00eate": true}, "quests": {"stolen_ore": "active"}, "money": 200.0}');
INSERT INTO public.saves (player, name, created, timeline, world) VALUES (1, 'branch', '2026-12-25T22:10:11.027121+00:00', '[[1, 64]]', '{"time": "1250-03-01T09:00:00Z", "flags": {"f\u00eate": true}, "quests": {"stolen_ore": "active"}, "money": 5.0}');

INSERT INTO public.store (stamp) VALUES (2945768634323263);

INSERT INTO public.streams (id, player, "character", thought_due) VALUES (3072140370186834, 1, '', true);
INSERT INTO public.streams (id, player, "character", thought_due) VALUES (616673310207013, 1, 'smith', false);
INSERT INTO public.streams (id, player, "character", thought_due) VALUES (4327591935158892, 1, 'guard#2', false);
INSERT INTO public.streams (id, player, "character", thought_due) VALUES (3503454185256009, 2, 'innkeeper', true);

INSERT INTO public.unanswered (player, id, seq, decision) VALUES (1, '5b4053698afe40f1a3f32a114f0b1770', 65, '{"id": "5b4053698afe40f1a3f32a114f0b1770", "character": "smith", "deed": "sold the iron sword to the player for 90 coppers", "fact": "", "private": false, "quest": null, "gesture": false, "confirm": true, "changes": [{"path": ["inventory", "iron_sword"], "before": null, "after": 1}, {"path": ["money"], "before": 200.0, "after": 110.0}, {"path": ["characters", "smith", "inventory", "iron_sword"], "before": null, "after": 2}, {"path": ["characters", "smith", "money"], "before": null, "after": 290}, {"path": ["characters", "smith", "bargain"], "before": null, "after": null}], "message": {"turn": 13, "reply": 13, "character": "smith", "id": "5b4053698afe40f1a3f32a114f0b1770", "action": "trade", "target": "iron_sword", "args": {"item": "iron_sword", "quantity": 1, "price": 90, "direction": "buy"}, "at_ms": null, "confirm": true}}');

SELECT pg_catalog.setval('public.players_id_seq', 2, true);

ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (player, seq);

ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_player_id_key UNIQUE (player, id);

ALTER TABLE ONLY public.format_version
    ADD CONSTRAINT format_version_pkc PRIMARY KEY (version_num);

ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_name_key UNIQUE (name);

ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.saves
    ADD CONSTRAINT saves_pkey PRIMARY KEY (player, name);

ALTER TABLE ONLY public.store
    ADD CONSTRAINT store_pkey PRIMARY KEY (stamp);

ALTER TABLE ONLY public.streams
    ADD CONSTRAINT streams_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.streams
    ADD CONSTRAINT streams_player_character_key UNIQUE (player, "character");

ALTER TABLE ONLY public.unanswered
    ADD CONSTRAINT unanswered_pkey PRIMARY KEY (player, id);

CREATE INDEX entries_by_character ON public.entries USING btree (player, "character", seq);

CREATE INDEX entries_by_kind ON public.entries USING btree (player, "character", kind, seq);

CREATE INDEX streams_by_thought ON public.streams USING btree (thought_due);

ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_player_fkey FOREIGN KEY (player) REFERENCES public.players(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.saves
    ADD CONSTRAINT saves_player_fkey FOREIGN KEY (player) REFERENCES public.players(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.streams
    ADD CONSTRAINT streams_player_fkey FOREIGN KEY (player) REFERENCES public.players(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.unanswered
    ADD CONSTRAINT unanswered_player_fkey FOREIGN KEY (player) REFERENCES public.players(id) ON DELETE CASCADE;
